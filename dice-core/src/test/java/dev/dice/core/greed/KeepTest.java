package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeepTest {
    private final Dice roll = Dice.parse("5152");

    @Test
    void namesDiceByPosition() {
        assertEquals(Keep.at(0, 1), Keep.of(Dice.parse("15"), roll));
        assertEquals("1 5",
                Keep.at(0, 1).toggle(0).toggle(2).from(roll).toString());
        assertEquals("keep positions [0, 2] and bank",
                Keep.at(2, 0).andBank().toString());
        assertEquals(new GreedMove(Keep.at(1), GreedMove.Then.ROLL),
                Keep.at(1).andRoll());
    }

    @Test
    void refusesDiceThatAreNotThere() {
        assertEquals("The roll 5 1 5 2 has no 6.",
                Fixtures.refusal(() -> Keep.of(Dice.parse("6"), roll)));
        assertEquals("The roll 5 1 5 2 has too few 1s.",
                Fixtures.refusal(() -> Keep.of(Dice.parse("11"), roll)));
        assertEquals("The roll has only 1 die.",
                Fixtures.refusal(() -> Keep.at(1).from(Dice.of(1))));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 6})
    void refusesPositionsOffTheTable(int position) {
        assertThrows(IllegalArgumentException.class, () -> Keep.at(position));
    }
}
