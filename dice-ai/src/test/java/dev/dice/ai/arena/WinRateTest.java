package dev.dice.ai.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WinRateTest {
    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "0, 20, 0, 0.1611",
        "1, 29, 0.0061, 0.1718", "0, 0, 0, 1"})
    void givesWilsonsInterval(long wins, long games, double low, double high) {
        final double digits = 1e-4;
        assertEquals(low, new WinRate(wins, games).low(), digits);
        assertEquals(high, new WinRate(wins, games).high(), digits);
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 3})
    void refusesWinsThatCannotBe(long wins) {
        assertThrows(IllegalArgumentException.class,
                () -> new WinRate(wins, 2));
    }
}
