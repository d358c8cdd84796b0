package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistinctRollTest {
    @ParameterizedTest
    @CsvSource({"1, 6, 6", "2, 21, 36", "5, 252, 7776", "6, 462, 46656"})
    void coversEveryOrderedRoll(int dice, int distinct, int ordered) {
        final double rounding = 1e-12;
        List<DistinctRoll> rolls = DistinctRoll.all(dice);
        assertEquals(distinct, rolls.size());
        assertEquals(ordered,
                rolls.stream().mapToInt(DistinctRoll::ways).sum());
        assertEquals(1, rolls.stream().mapToDouble(DistinctRoll::chance).sum(),
                rounding);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7})
    void refusesOtherNumbersOfDice(int dice) {
        assertThrows(IllegalArgumentException.class,
                () -> DistinctRoll.all(dice));
    }
}
