package dev.dice.ai.newdice.solver;

import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.ai.RatedMove;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Phase;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewDiceAdvisorTest {
    private static final double EXACT = 1e-9;
    private static final NewDiceRules TWENTY =
            newDice("max-dice=20 max-sides=20");
    private static final Advisor<NewDiceState, Pick> PERFECT =
            new Solver().solve(TWENTY);

    @ParameterizedTest
    @CsvSource({"0 0, 0.4999888016", "50 10, 0.8530470674"})
    void knowsTheReferenceChances(String scores, double chance) {
        NewDiceState state = TWENTY.position(numbers(scores));
        assertEquals(chance, PERFECT.winChance(state), EXACT);
        assertTrue(PERFECT.isExact(state));
    }

    @Test
    void aLeaderPicksOneDieAndSimulationAgrees() {
        final int games = 2000;
        assertEquals(new Pick(1),
                PERFECT.choose(TWENTY.position(numbers("50 10")), null));
        assertEquals(PERFECT.winChance(TWENTY.start(2)),
                Matches.firstSeatShare(TWENTY, PERFECT, PERFECT, games),
                Matches.noise(games));
    }

    @Test
    void aTrailerStakesTheGameOnOneRound() {
        final double even = 0.5;
        final double close = 0.005;
        Advisor<NewDiceState, Pick> advisor = Experts.under("");
        NewDiceState state = NewDiceState.parse("new-dice scores=90,0 dice=1");
        RatedMove<Pick> best = advisor.rank(state).get(0);
        assertEquals(new Pick(state.maxPick()), best.move());
        assertEquals(even, best.winChance(), close);
        assertEquals(even, advisor.winChance(state, state.parseMove("9999")),
                close);
        assertFalse(advisor.isExact(state));
    }

    @ParameterizedTest
    @CsvSource({"target=1000000000, 0 900000000, '', 10000",
            "target=1000000000, 900000000 0, '', 1", "'', 0 90, 10000, 2",
            "target=1000, 900 0, 1, 100000"})
    void aLeaderCalmsTheGameAndATrailerStirsIt(String settings, String scores,
            String picked, int pick) {
        NewDiceState state = Fixtures
                .after(newDice(settings).position(numbers(scores)), picked);
        Advisor<NewDiceState, Pick> advisor = Experts.under(settings);
        assertFalse(advisor.isExact(state));
        assertEquals(pick, advisor.choose(state, null).number());
    }

    @ParameterizedTest
    @CsvSource({"0 0, ''", "0 90, ''", "90 0, ''", "90 0, 1", "0 90, 777"})
    void listsAFewPicksWithDifferentChances(String scores, String picked) {
        final int most = 9;
        final double visible = 0.001;
        List<RatedMove<Pick>> ranked = Experts.under("").rank(
                Fixtures.after(newDice("").position(numbers(scores)), picked));
        assertTrue(ranked.size() <= most, ranked::toString);
        for (int i = 1; i < ranked.size(); i++) {
            assertTrue(ranked.get(i - 1).winChance() - ranked.get(i).winChance()
                    > visible, ranked::toString);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "target=1000", "max-dice=200 max-sides=1000"})
    void noOtherPickIsMuchBetterAndBothPlayersChancesAddUp(String settings) {
        final int tries = 40;
        final double allowed = 0.005;
        Advisor<NewDiceState, Pick> advisor = Experts.under(settings);
        NewDiceRules rules = newDice(settings);
        Random random = new Random(1);
        for (int i = 0; i < tries; i++) {
            NewDiceState state = rules.position(random.nextInt(rules.target()),
                    random.nextInt(rules.target()));
            while (state.phase() == Phase.MOVE) {
                Pick pick = new Pick(state.minPick() - 1
                        + (int) Math.pow(state.maxPick(), random.nextDouble()));
                double chance = advisor.winChance(state, pick);
                assertTrue(chance < advisor.winChance(state) + allowed,
                        state + ", " + pick);
                state = state.play(pick);
                assertEquals(1, chance + advisor.winChance(state), allowed / 2,
                        state::toString);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "max-dice=200 max-sides=1000", "max-sides=6",
            "max-dice=20 max-sides=20"})
    void theEstimateIsNearTheSolution(String settings) {
        final int step = 11;
        final double allowed = 0.02;
        NewDiceRules rules = newDice(settings);
        Advisor<NewDiceState, Pick> estimate = new Solver().estimate(rules);
        for (int mine = 0; mine < rules.target(); mine += step) {
            for (int theirs = 0; theirs < rules.target(); theirs += step) {
                NewDiceState state = rules.position(mine, theirs);
                assertEquals(Experts.under(settings).winChance(state),
                        estimate.winChance(state), allowed, state::toString);
            }
        }
    }

    @Test
    void theEstimateBeatsClever() {
        final int games = 1000;
        NewDiceRules rules = newDice("target=301 max-dice=12 max-sides=12");
        assertTrue(2 * (Matches.share(rules, new Solver().solve(rules),
                NewDiceBot.CLEVER.create(rules), 2, games)
                - Matches.noise(games) / 2) > 1);
    }
}
