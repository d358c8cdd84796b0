package dev.dice.core.shapes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    @ParameterizedTest
    @CsvSource({"0, ''", "1, 6", "2, 2", "5, 6 4", "12, 4 1", "15, 6 2 4 1"})
    void aPartHasTheDiceAtItsBitsInTheirOrder(int bits, String part) {
        assertEquals(Dice.parse(part), Shapes.part(Dice.parse("6241"), bits));
    }
}
