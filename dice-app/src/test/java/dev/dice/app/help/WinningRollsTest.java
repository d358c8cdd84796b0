package dev.dice.app.help;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WinningRollsTest {
    private static final double ROUNDING = 1e-9;

    @ParameterizedTest
    @CsvSource({"russian-five-dice, 5, 6, 7776", "russian-five-dice, 4, 0, 1",
            "basic 111111=win, 6, 1, 46656", "basic aaa=win, 3, 6, 216"})
    void addsUpTheRollsThatWinAtOnce(String rules, int dice, double winning,
            int rolls) {
        assertEquals(winning / rolls, WinningRolls.chance(greed(rules), dice),
                ROUNDING);
    }
}
