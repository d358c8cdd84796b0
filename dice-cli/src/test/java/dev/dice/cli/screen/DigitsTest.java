package dev.dice.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
    private final Digits digits = new Digits();

    private String type(String keys) {
        for (char key : keys.toCharArray()) {
            digits.accept(key == '<' ? Key.of(Key.Kind.ERASE)
                    : new Key(Key.Kind.LETTER, key));
        }
        return digits.take();
    }

    @ParameterizedTest
    @CsvSource({"1x2, 12", "<12<3, 13", "-2.5, -2.5",
        "1234567890123, 123456789012"})
    void keepsWhatCouldBePartOfANumber(String keys, String typed) {
        assertEquals(typed, type(keys));
    }

    @Test
    void typingReplacesAnOfferedNumber() {
        digits.offer(2);
        assertEquals("15", type("15"));
    }
}
