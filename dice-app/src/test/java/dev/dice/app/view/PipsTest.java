package dev.dice.app.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aFaceHasThatManyPips(int face) {
        assertEquals(face, IntStream.range(0, Pips.GRID * Pips.GRID).filter(
                cell -> Pips.at(face, cell / Pips.GRID, cell % Pips.GRID))
                .count());
    }

    @Test
    void aJokerIsALetterWithoutPips() {
        assertEquals("2 j", Pips.written(2) + " " + Pips.written(Pips.JOKER));
        assertFalse(Pips.at(Pips.JOKER, 1, 1));
    }
}
