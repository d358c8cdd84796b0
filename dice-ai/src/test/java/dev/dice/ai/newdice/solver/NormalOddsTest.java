package dev.dice.ai.newdice.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalOddsTest {
    @ParameterizedTest
    @CsvSource({"0, 0.5", "2, 0.841", "-4, 0.023", "1e300, 1"})
    void followsTheNormalCurve(double lead, double chance) {
        final double fit = 0.015;
        assertEquals(chance, 1 / (1 + NormalOdds.oddsAgainst(lead, 2 * 2)),
                fit);
    }
}
