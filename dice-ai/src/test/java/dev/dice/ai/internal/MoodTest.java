package dev.dice.ai.internal;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoodTest {
    @ParameterizedTest
    @CsvSource({"0, LEVEL", "500, LEVEL", "-500, LEVEL", "550, LEADING",
        "-550, BEHIND"})
    void isLevelWithinATwentiethOfTheTarget(int lead, Mood mood) {
        assertEquals(mood, Mood.of(lead, greed("greed").target()));
    }
}
