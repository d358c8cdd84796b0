package dev.dice.midlet.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTest {
    @ParameterizedTest
    @CsvSource({"0, ZERO", "2, UP", "4, LEFT", "5, FIRE", "6, RIGHT", "8, DOWN",
        "9, NINE"})
    void aDigitSteersAMenu(int digit, Key inMenu) {
        assertEquals(digit, Key.ofDigit(digit).digit());
        assertEquals(inMenu, Key.ofDigit(digit).inMenu());
    }

    @Test
    void noOtherKeyIsADigit() {
        assertEquals(List.of(-1), EnumSet.range(Key.UP, Key.OTHER).stream()
                .map(Key::digit).distinct().toList());
    }
}
