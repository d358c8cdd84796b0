package dev.dice.ai.greed.solver;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.Solutions;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.core.fixtures.HouseRules;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.HotDice;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GreedSolverTest {
    private static final double EXACT = 1e-8;

    private static double[][] solve(GreedRules rules, int threads) {
        try (ThreadWorkers workers = new ThreadWorkers(threads)) {
            return GreedSolver.solve(new TurnModel(rules), workers, share -> {
            });
        }
    }

    private static void assertClose(double[][] expected, double[][] actual) {
        for (int a = 0; a < expected.length; a++) {
            assertArrayEquals(expected[a], actual[a], EXACT);
        }
    }

    @ParameterizedTest
    @CsvSource({"basic, 0.5369530318", "basic target=2000, 0.5787594161",
        "greed, 0.5365867360", "greed-300 target=3000, 0.5266764005",
        "kingdom-come, 0.5571170462", "farkle target=2000, 0.5554643096"})
    void reproducesTheReferenceValues(String rules, double firstPlayerWins) {
        assertEquals(firstPlayerWins, Solutions.table(greed(rules))[0][0],
                EXACT);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7})
    void theThreadCountChangesNoBit(int threads) {
        GreedRules rules = greed("farkle target=4000");
        assertArrayEquals(solve(rules, 1), solve(rules, threads));
    }

    @Property(seed = "10", tries = 24, shrinking = ShrinkingMode.OFF)
    void agreesWithThePlainSolver(@ForAll("rules") GreedRules rules) {
        assertClose(PlainGreedSolver.solve(rules), solve(rules, 2));
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        final int mostWithOvershoot = 420;
        return HouseRules.releasedGreed()
                .map(rules -> rules.with(GreedSettings.BUST_PENALTY, 0))
                .map(rules -> rules.ending() == Ending.IMMEDIATE
                        && rules.hotDice() == HotDice.OPTIONAL ? rules
                                : rules.with(GreedSettings.TARGET, Math.min(
                                        rules.target(), mostWithOvershoot)));
    }

    @Test
    void bisectionAloneFindsTheSameValues() {
        GreedRules rules = greed("farkle target=500");
        try (ThreadWorkers workers = new ThreadWorkers(2)) {
            assertClose(solve(rules, 1),
                    new GreedSolver(new TurnModel(rules), 0).run(workers,
                            share -> {
                            }));
        }
    }

    /**
     * Whoever first banks wins, and each manages it with the same tiny chance.
     */
    @Test
    void survivesAnAllButEndlessGame() {
        assertEquals(1, 2
                * solve(greed("basic target=500 minimum-bank=100000"), 2)[0][0],
                EXACT);
    }
}
