package dev.dice.ai.greed.strategy;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.model.ExactMatch;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaxScoreTest {
    @ParameterizedTest
    @CsvSource({"basic, 0 0, 0, 115234, keep 1",
            "basic, 0 0, 300, 1234, bank 1", "basic, 0 0, 250, 1234, keep 1",
            "farkle, 0 0, 300, 1234, keep 1",
            "basic, 9750 0, 0, 115234, bank 1 1 5",
            "basic target=100000, 0 0, 20000, 1, bank 1"})
    void playsForTheMostPoints(String rules, String scores, int atStake,
            String roll, String move) {
        GreedState state = facing(rules, scores, atStake, roll);
        assertEquals(move,
                state.notation(new MaxScore(new TurnModel(state.rules()))
                        .choose(state, null)));
    }

    /**
     * Works out, not simulates, its chance when it moves first against perfect
     * play.
     */
    @Test
    void winsTheReferenceShareAgainstPerfectPlay() {
        final double reference = 0.513812;
        final double digits = 5e-7;
        assertEquals(reference,
                new ExactMatch(greed("basic")).maxScoreFirstAgainstExpert(),
                digits);
    }
}
