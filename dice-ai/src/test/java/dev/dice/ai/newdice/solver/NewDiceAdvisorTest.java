package dev.dice.ai.newdice.solver;

import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.ai.solve.Solver;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"target=1000000000, 0 900000000, '', 20",
        "target=1000000000, 900000000 0, '', 1", "target=100, 50 10, 10000, 20",
        "target=100000, 0 50000, 10000, 2"})
    void answersSensiblyBeyondItsLimits(String settings, String scores,
            String picked, int pick) {
        NewDiceState state = Fixtures
                .after(newDice(settings).position(numbers(scores)), picked);
        Advisor<NewDiceState, Pick> advisor = new Solver().solve(state.rules());
        assertFalse(advisor.isExact(state));
        assertEquals(pick, advisor.choose(state, null).number());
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
