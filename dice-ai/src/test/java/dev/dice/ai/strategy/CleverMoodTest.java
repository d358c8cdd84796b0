package dev.dice.ai.strategy;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleverMoodTest {
    @ParameterizedTest
    @CsvSource({"0, LEVEL", "500, LEVEL", "-500, LEVEL", "550, LEADING",
        "-550, BEHIND"})
    void isLevelWithinATwentiethOfTheTarget(int lead, CleverMood mood) {
        assertEquals(mood, CleverMood.of(lead, greed("greed").target()));
    }
}
