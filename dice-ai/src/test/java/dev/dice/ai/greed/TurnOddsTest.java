package dev.dice.ai.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Die;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnOddsTest {
    private static final double DIGITS = 1e-8;

    @ParameterizedTest
    @CsvSource({"basic, 446.57144034", "greed, 462.43582270",
            "greed-300, 244.66145221", "kingdom-come, 564.43762041",
            "farkle, 542.06324400"})
    void reproducesTheExpectedScores(String rules, double expected) {
        assertEquals(expected, TurnOdds.of(greed(rules)).mean(), DIGITS);
    }

    @ParameterizedTest
    @CsvSource({"basic, 1, 250", "basic, 2, 250", "basic, 3, 400",
            "basic, 4, 1000", "basic, 5, 2900", "basic, 6, 10050", "zilch, 6, ",
            "basic hot-dice=forced, 6, ", "basic minimum-bank=600, 1, 600"})
    void knowsWhenToBank(String rules, int diceLeft, Integer from) {
        assertEquals(Optional.ofNullable(from),
                TurnOdds.of(greed(rules)).bankFrom(diceLeft));
    }

    @ParameterizedTest
    @CsvSource({"basic, 1, 4", "basic, 4, 204", "greed-300, 6, 1440",
            "farkle, 6, 1080", "zilch, 6, 0"})
    void countsTheBusts(String rules, int dice, int busts) {
        assertEquals(busts, TurnOdds.bustChance(greed(rules), dice)
                * Math.pow(Die.SIX_SIDED.sides(), dice), DIGITS);
    }

    @Test
    void aFirstThrowBustsMoreOften() {
        GreedRules rules = greed("greed-300");
        assertEquals(new TurnModel(rules).graph().firstRoll().bustChance(),
                TurnOdds.bustChance(rules.start(2)), DIGITS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zilch extend=on scores=0,0 turn=400 group=2,2,2 roll=1,3,4 | 24
            basic scores=0,0 turn=400 roll=1,3,4 | 60
            basic overshoot=bust scores=9550,0 turn=400 roll=5,3,4 | 125
            """)
    void aRollOnTheTableRanTheRiskOfItsOwnPosition(String position, int busts) {
        final int rolls = 216;
        assertEquals(busts,
                rolls * TurnOdds.bustChance(GreedState.parse(position)),
                DIGITS);
    }
}
