package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import org.junit.jupiter.api.Test;

class PoolsTest {
    @Test
    void numbersEachPoolOnceWhateverTheOrder() {
        for (int pool = 0; pool < Pools.COUNT; pool++) {
            assertEquals(pool, Pools.of(Pools.dice(pool)));
        }
        assertEquals(Pools.of(Dice.parse("12256")),
                Pools.of(Dice.parse("62152")));
    }

    @Test
    void findsAPoolAtItsEarliestPositions() {
        assertEquals(Keep.at(0, 2).bits(), Pools.positions(
                Pools.of(Dice.parse("15")), Dice.parse("5515").packed()));
    }
}
