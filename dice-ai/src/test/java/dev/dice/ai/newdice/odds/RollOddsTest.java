package dev.dice.ai.newdice.odds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollOddsTest {
    private static final double DIGITS = 1e-11;

    @ParameterizedTest
    @CsvSource({"8, 5, 10.4283136", "20, 20, 39.476427796126443",
        "100, 100, 258.77943267419488"})
    void reproducesTheReferenceMeans(int dice, int sides, double mean) {
        RollOdds odds = RollOdds.of(dice, sides);
        assertEquals(mean, odds.mean(), DIGITS);
        assertEquals(1, odds.distribution().values().stream()
                .mapToDouble(chance -> chance).sum(), DIGITS);
    }

    @ParameterizedTest
    @CsvSource({"8, 5, 0.111741201947", "1, 2, 0.5"})
    void knowsTheChanceOfATie(int dice, int sides, double tie) {
        assertEquals(tie, RollOdds.of(dice, sides).tie(), DIGITS);
    }

    @ParameterizedTest
    @CsvSource({"201, 6", "1, 1001", "0, 6", "1, 1"})
    void namesItsLimits(int dice, int sides) {
        assertTrue(Fixtures.refusal(() -> RollOdds.of(dice, sides))
                .contains("1 to 200 dice of 2 to 1,000 sides"));
    }
}
