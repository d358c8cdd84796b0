package dev.dice.ai.greed.solver;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Solutions;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Toggle;
import dev.dice.testing.GreedArbitraries;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GreedSolverTest {
    private static final double EXACT = 1e-8;
    private static final double PROMISED = 1e-7;

    private static double[][] solve(GreedRules rules, int threads) {
        try (ThreadWorkers workers = new ThreadWorkers(threads)) {
            return GreedSolver.solve(new TurnModel(rules), workers, share -> {
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"basic, 0.5369530318", "basic target=2000, 0.5787594161",
            "greed, 0.5365867360", "greed-300 target=3000, 0.5266764005",
            "kingdom-come, 0.5571170462", "farkle target=2000, 0.5554643096",
            "basic target=2000 aaaa=2 x triple aaaaa=1000 x face "
                    + "aaabb=triple + 250 111111=win, 0.576172709",
            "basic target=200 dice=5 1=10 5=5 aaa=10 x face 111=100 "
                    + "12345=125 opening=50, 0.544895653",
            "five-dice target=1500 keep=all, 0.552081323",
            "greed target=2000 hot-dice=strict, 0.578189888",
            "greed target=2000 confirm=on, 0.558861442",
            "basic target=2000 four-plus=double extend=on, 0.560815073",
            "greed target=2000 pits=600-950, 0.577996212",
            "greed target=1500 overshoot=bust opening=500 minimum-bank=300, "
                    + "0.572033951",
            "greed target=2000 ending=equal-turns, 0.454267792",
            "facebook target=2000, 0.576090195",
            "facebook target=2000 floor=on opening=500, 0.572134067",
            "greed target=2000 wipe=on minimum-bank=350, 0.572755628"})
    void reproducesTheReferenceValues(String text, double firstPlayerWins) {
        GreedRules rules = greed(text);
        assertEquals(firstPlayerWins,
                Solutions.expert(rules).winChance(rules.start(2)), EXACT);
    }

    /** Busche (2016) cut scores off at -2,500, which changes no digit here. */
    @Test
    @EnabledIfSystemProperty(named = "mixes", matches = ".+")
    void reproducesThePublishedValueOfFacebooksFarkle() {
        final double published = 0.534870262;

        GreedRules rules = greed("facebook");
        assertEquals(published,
                Solutions.expert(rules).winChance(rules.start(2)), PROMISED);
    }

    @ParameterizedTest
    @CsvSource({"farkle target=4000, 2", "farkle target=4000, 7",
            "zilch target=500 floor=on, 3"})
    void theThreadCountChangesNoBit(String rules, int threads) {
        assertArrayEquals(solve(greed(rules), 1), solve(greed(rules), threads));
    }

    private static void assertAgreesWithThePlainSolver(GreedRules rules,
            int lowest) {
        Advisor<GreedState, GreedMove> advisor = Solutions.expert(rules);
        Map<GreedState, Double> plain = PlainGreedSolver.solve(rules, lowest);
        assertTrue(advisor.isExact(rules.start(2)));
        plain.forEach((state, chance) -> {
            if (advisor.isExact(state)) {
                assertEquals(chance, advisor.winChance(state),
                        rules.countsBusts() ? PROMISED : EXACT,
                        state::positionText);
            }
        });
    }

    @Property(seed = "10", tries = 1, shrinking = ShrinkingMode.OFF)
    void agreesWithThePlainSolver(@ForAll("mixes") List<GreedRules> mixes)
            throws Exception {
        FutureTask<Void> check = new FutureTask<>(
                () -> mixes.stream().filter(rules -> !mayStall(rules)).forEach(
                        rules -> assertAgreesWithThePlainSolver(rules, 0)),
                null);
        // In steps of 5 points, the plain solver recurses thousands deep.
        final int stackBytes = 64 << 20;
        new Thread(null, check, "plain-solver", stackBytes).start();
        check.get();
    }

    /**
     * A known limit, which docs/methods.md gives: sweeps stop too soon where
     * only a winning roll can end the game.
     */
    private static boolean mayStall(GreedRules rules) {
        return rules.countsBusts() && !rules.scoring().winningRolls().isEmpty()
                && rules.start(2).mostTotal() <= rules.target();
    }

    /**
     * Targets of a few steps, as the plain solver is slow. It is slowest past
     * the target, which short runs follow only under plain turns.
     */
    @Provide
    Arbitrary<List<GreedRules>> mixes() {
        final int steps = 7;
        final int usualMixes = 12;
        int count = Integer.getInteger("mixes",
                Fixtures.size(usualMixes / 2, usualMixes));
        return GreedArbitraries.rules()
                .map(rules -> rules.with(GreedSettings.ROUNDS, 0)
                        .with(GreedSettings.PIGGYBACK, Toggle.OFF)
                        .with(GreedSettings.FLOOR, Toggle.ON)
                        .with(GreedSettings.TARGET, rules.pointStep()
                                * (rules.countsBusts() ? steps / 2 : steps)))
                .map(rules -> count > usualMixes || isQuick(rules) ? rules
                        : rules.with(GreedSettings.ENDING, Ending.IMMEDIATE))
                .ignoreException(IllegalArgumentException.class).list()
                .ofSize(count).withoutEdgeCases();
    }

    private static boolean isQuick(GreedRules rules) {
        return !rules.countsBusts()
                && rules.pointStep() == greed("basic").pointStep()
                && rules.settings().get(GreedSettings.EXTEND) == Toggle.OFF;
    }

    @ParameterizedTest
    @ValueSource(strings = {"five-dice target=250 ending=equal-turns wipe=on",
            "basic target=100 bust-penalty=50 opening=150",
            "basic target=300 overshoot=bust pits=200-300",
            "basic dice=5 target=300 overshoot=bust 5=off 55=150 aaaa=win"})
    void agreesInTheCorners(String rules) {
        final int lowest = -350;
        assertAgreesWithThePlainSolver(greed(rules), lowest);
    }

    @Test
    void agreesWhereTheSeatsHaveTheirOwnDice() {
        assertAgreesWithThePlainSolver(greed(
                "kingdom-come dice=5 target=300 loadout-1=pie,devils-head "
                        + "loadout-2=odd"),
                0);
    }

    @LongRun
    @ParameterizedTest
    @ValueSource(strings = {
            "basic dice=5 target=200 ending=equal-turns loadout-2=2 x pie",
            "kingdom-come target=400 "
                    + "loadout-1=pie,devils-head,odd,lucky,king,monk "
                    + "loadout-2=odd",
            "basic dice=5 target=150 bust-penalty=50 floor=on loadout-1=pie "
                    + "loadout-2=devils-head",
            "basic dice=5 target=300 ending=final-round extend=on "
                    + "four-plus=double loadout-1=devils-head,odd",
            "basic dice=5 target=400 overshoot=bust confirm=on opening=150 "
                    + "aaaa=win loadout=devils-head,pie"})
    void agreesOnLoadedDiceUnderOtherRules(String rules) {
        assertAgreesWithThePlainSolver(greed(rules), 0);
    }

    @Test
    void bisectionAloneFindsTheSameValues() {
        GreedRules rules = greed("farkle target=500");
        double[][] bisected = new PairSolver(new TurnModel(rules),
                GreedSolver.players(rules), 0).run(Workers.ONE, share -> {
                });
        for (int row = 0; row < bisected.length; row++) {
            assertArrayEquals(Solutions.table(rules)[row], bisected[row],
                    EXACT);
        }
    }

    /**
     * Whoever first banks wins, and each manages it with the same tiny
     * chance.
     */
    @Test
    void survivesAnAllButEndlessGame() {
        assertEquals(1, 2
                * solve(greed("basic target=500 minimum-bank=100000"), 2)[0][0],
                EXACT);
    }
}
