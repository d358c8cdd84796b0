package dev.dice.app.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.RatedMove;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;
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

    @ParameterizedTest
    @CsvSource({"0, 2, 0.00%", "0.00004, 2, <0.01%", "0.00006, 2, 0.01%",
            "0.5, 2, 50.00%", "0.99994, 2, 99.99%", "0.99996, 2, >99.99%",
            "1, 2, 100.00%", "0.004, 0, <1%", "0.555, 0, 56%",
            "0.996, 0, >99%", "0.530001234, 5, 53.00012%"})
    void neverRoundsADoubtAwayAtAnyDecimal(double chance, int decimals,
            String text) {
        assertEquals(text, AdviceWords.percent(chance, decimals));
    }

    @Test
    void aRollThatCannotBustSaysSo() {
        assertEquals("1 point, 0.0% to bust", AdviceWords.odds("1 point", 0));
    }
}
