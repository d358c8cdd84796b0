package dev.dice.cli.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PercentTest {
    @ParameterizedTest
    @CsvSource({"0, 0.00%", "0.00004, <0.01%", "0.00006, 0.01%", "0.5, 50.00%",
            "0.99994, 99.99%", "0.99996, >99.99%", "1, 100.00%"})
    void neverRoundsADoubtAway(double chance, String text) {
        assertEquals(text, Percent.text(chance, 2));
    }
}
