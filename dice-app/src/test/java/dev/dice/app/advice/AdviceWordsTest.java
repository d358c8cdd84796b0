package dev.dice.app.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.RatedMove;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceWordsTest {
    @ParameterizedTest
    @CsvSource({"0, 0.0%, <0.1%", "0.00001, <0.1%, <0.1%",
            "0.54249, 54.2%, about 54.2%", "0.99999, >99.9%, >99.9%",
            "1, 100.0%, >99.9%"})
    void neverRoundsADoubtAway(double chance, String exact, String estimated) {
        assertEquals(exact, AdviceWords.chance(chance, true));
        assertEquals(estimated, AdviceWords.chance(chance, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "keep 1|Keep 1 and roll 5 dice: >99.9% to win, 7.7% to bust.",
            "bank|Keep 1 1 1 and bank 1,000: 100.0% to win."})
    void onlyAMoveThatEndsTheGameIsCertainInAnEstimate(String move,
            String hint) {
        GreedState state =
                GreedState.parse("basic scores=9000,0,0 roll=111234");
        assertEquals(hint, AdviceWords.rated(state,
                new RatedMove<>(state.parseMove(move), 1), false));
    }
}
