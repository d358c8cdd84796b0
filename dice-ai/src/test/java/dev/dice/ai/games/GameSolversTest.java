package dev.dice.ai.games;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.parallel.Workers;
import dev.dice.ai.solve.Solver;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameSolversTest {
    private static Rules<?, ?> rules(String text) {
        return text.startsWith("max-") ? newDice(text) : greed(text);
    }

    @ParameterizedTest
    @CsvSource({"basic, 2, true", "basic, 3, false", "zilch, 2, false",
            "max-dice=3, 2, true", "max-dice=3 target=301, 2, false"})
    void knowsWhatCanBeSolved(String text, int players, boolean solvable) {
        assertEquals(solvable, GameSolvers.canSolve(rules(text), players));
    }

    @ParameterizedTest
    @ValueSource(strings = {"farkle target=1000", "max-dice=4 max-sides=4"})
    void theCallingThreadAloneGetsWhatTheSolverDoes(String text) {
        assertSameAdvice(rules(text));
    }

    private static <S extends GameState<S, M>, M> void
            assertSameAdvice(Rules<S, M> rules) {
        double[][] table = GameSolvers.solve(rules, Workers.ONE, share -> {
        });
        assertEquals(
                new Solver().withMemory(0).solve(rules)
                        .winChance(rules.start(2)),
                GameSolvers.advisor(rules, table).winChance(rules.start(2)));
        assertFalse(GameSolvers.advisor(rules, null).isExact(rules.start(2)));
    }

    @Test
    void refusesToSolveWhatItCannot() {
        assertTrue(refusal(() -> GameSolvers.solve(greed("farkle-ten"),
                Workers.ONE, share -> {
                })).contains("cannot be solved"));
    }
}
