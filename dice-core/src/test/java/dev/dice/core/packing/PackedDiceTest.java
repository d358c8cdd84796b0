package dev.dice.core.packing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.fixtures.Fixtures;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedDiceTest {
    private static int packed(String faces) {
        return PackedDice.of(Fixtures.numbers(faces));
    }

    @Test
    void everyDrawIsAnotherRollAndOnlyItsOrderIsLostInTheKey() {
        Set<Integer> rolls = new HashSet<>();
        Map<Integer, Dice> byKey = new HashMap<>();
        for (int draw = 0; draw < PackedDice.ORDERED_ROLLS; draw++) {
            int roll = PackedDice.fromDraw(draw, PackedDice.MAX_DICE);
            Dice sorted = Dice
                    .of(IntStream.range(0, PackedDice.MAX_DICE)
                            .map(at -> PackedDice.face(roll, at)).toArray())
                    .sorted();
            assertTrue(rolls.add(roll));
            assertEquals(sorted, byKey.computeIfAbsent(
                    PackedDice.unorderedKey(roll), key -> sorted));
        }
        assertEquals(PackedDice.UNORDERED_KEYS - 1,
                Collections.max(byKey.keySet()));
    }

    @Test
    void findsDiceByTheirFaces() {
        int roll = packed("2 1 3 1 2");
        assertEquals("1010",
                Integer.toBinaryString(PackedDice.showing(roll, 1 << 1)));
        assertEquals("11", Integer.toBinaryString(PackedDice.positionsOf(roll,
                PackedDice.tally(PackedDice.tally(0, 1), 2))));
        assertEquals(packed("0 1"), PackedDice.at(roll, 2));
    }
}
