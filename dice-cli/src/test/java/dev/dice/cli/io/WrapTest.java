package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrapTest {
    @ParameterizedTest
    @CsvSource({"one two three, 7, one two|three", "abcdef g, 4, abcd|ef g"})
    void breaksAtSpacesWhereItCan(String text, int width, String lines) {
        assertEquals(lines, String.join("|", Wrap.lines(text, width)));
    }
}
