package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.fixtures.Fixtures;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"6|1 1 5|1 1 5", "6|1,1, 5|1 1 5",
        "6|115|1 1 5", "9|'9;1\t2\r'|9 1 2", "10|10 9,1|10 9 1"})
    void readsFacesAsTyped(int sides, String typed, String faces) {
        assertEquals(faces, Dice.parse(new Die(sides), typed).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1 7|A d6 shows 1 to 6, not 7.",
        "0|A d6 shows 1 to 6, not 0.",
        "1 -5|'''1 -5'' is not a list of faces; write them like 1 2 2.'"})
    void refusesOtherText(String typed, String reason) {
        assertEquals(reason, Fixtures.refusal(() -> Dice.parse(typed)));
    }

    @Test
    void isAValue() {
        int[] faces = {2, 1, 2};
        Dice dice = Dice.of(faces);
        faces[0] = 1;
        dice.faces()[0] = 1;
        assertEquals("1 2 2", dice.sorted().toString());
        assertEquals(Dice.parse("212"), dice);
        assertEquals(Dice.parse("212").hashCode(), dice.hashCode());
        assertNotEquals(dice.sorted(), dice);
        assertNotEquals(Dice.parse(new Die(2), "212"), dice);
        assertEquals(2, dice.count(2));
    }

    @Test
    void rollsAnyNumberButANegativeOne() {
        assertEquals("6 6",
                Dice.roll(2, Die.SIX_SIDED, bound -> bound - 1).toString());
        assertEquals(Dice.of(), Dice.roll(0, Die.SIX_SIDED, bound -> 0));
        assertEquals("Cannot roll -1 dice.", Fixtures
                .refusal(() -> Dice.roll(-1, Die.SIX_SIDED, bound -> 0)));
    }

    @Test
    void everyRollOfSixComesFromExactlyOneDraw() {
        final int dice = 6;
        final int rolls = 46_656;
        assertEquals(rolls,
                IntStream.range(0, rolls)
                        .mapToObj(draw -> Dice.roll(dice, Die.SIX_SIDED,
                                bound -> bound == rolls ? draw : -1))
                        .map(roll -> Dice.of(roll.faces())).distinct().count());
    }

    @Test
    void packsOnlyAHandfulOfOrdinaryDice() {
        assertEquals("654321",
                Integer.toOctalString(Dice.parse("123456").packed()));
        assertThrows(IllegalStateException.class,
                Dice.parse("1234561")::packed);
        assertThrows(IllegalStateException.class,
                Dice.of(new Die(2), 1)::packed);
        assertThrows(IndexOutOfBoundsException.class, () -> Dice.of(1).face(1));
        assertThrows(IndexOutOfBoundsException.class,
                () -> Dice.of(1).face(-1));
    }

    @Test
    void refusesAChanceThatBreaksItsBound() {
        assertThrows(IllegalArgumentException.class,
                () -> Dice.roll(1, Die.SIX_SIDED, bound -> bound));
        assertThrows(IllegalArgumentException.class,
                () -> Dice.roll(1, Die.SIX_SIDED, bound -> -1));
    }

    @Test
    void sortsJokersLast() {
        assertEquals("2 6 j j", Dice.parse("j 6 j 2").sorted().toString());
    }
}
