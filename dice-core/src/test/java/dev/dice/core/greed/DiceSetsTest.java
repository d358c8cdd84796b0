package dev.dice.core.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import org.junit.jupiter.api.Test;

class DiceSetsTest {
    @Test
    void numbersEachSetOnceWhateverTheOrder() {
        for (int set = 0; set < DiceSets.COUNT; set++) {
            assertEquals(set, DiceSets.of(DiceSets.dice(set)));
        }
        assertEquals(DiceSets.of(Dice.parse("12256")),
                DiceSets.of(Dice.parse("62152")));
    }

    @Test
    void findsASetAtItsEarliestPositions() {
        assertEquals(Keep.at(0, 2).bits(), DiceSets.positions(
                DiceSets.of(Dice.parse("15")), Dice.parse("5515").packed()));
    }
}
