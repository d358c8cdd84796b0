package dev.dice.ai.estimate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogarithmsTest {
    private static final double NINE_DIGITS = 1e-9;

    @ParameterizedTest
    @ValueSource(doubles = {-650, -20, -0.69, -1e-6, 0, 0.35, 0.69, 1, 33.3})
    void agreesWithTheLibrary(double power) {
        assertEquals(1, Logarithms.exp(power) / Math.exp(power), NINE_DIGITS);
        assertEquals(power, Logarithms.log(Math.exp(power)), NINE_DIGITS);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-12, 0.3, 0.5, 1})
    void logOddsLeadBackToTheirChance(double chance) {
        assertEquals(chance,
                Logarithms.chance(Logarithms.logOdds(chance, 1 - chance)),
                NINE_DIGITS);
    }
}
