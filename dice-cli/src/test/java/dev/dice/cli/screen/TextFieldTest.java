package dev.dice.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFieldTest {
    private final TextField field = new TextField();

    private void typeNumbers(String keys) {
        keys.chars()
                .forEach(c -> field.acceptNumbers(c == '<'
                        ? Key.of(Key.Kind.ERASE)
                        : new Key(Key.Kind.CHARACTER, Character.toString(c))));
    }

    @ParameterizedTest
    @CsvSource({"12<5, 15", "<<7, 7", "-5, -5", "2.5, 2.5", "' 1h 2', 1 2"})
    void keepsWhatANumberIsMadeOf(String keys, String text) {
        typeNumbers(keys);
        assertEquals(text, field.take());
    }

    @Test
    void typingReplacesAnOffer() {
        field.offer("20");
        typeNumbers("35");
        assertEquals("35", field.take());
    }

    @Test
    void aPasteGivesItsFirstLineAndTheEndStaysInView() {
        field.accept(new Key(Key.Kind.PASTE, "Ada\033\rq"));
        assertEquals("?_", field.show(2));
        assertEquals("Ada?", field.take());
    }
}
