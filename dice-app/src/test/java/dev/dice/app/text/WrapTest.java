package dev.dice.app.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrapTest {
    @ParameterizedTest
    @CsvSource({"one two three, 7, one two|three", "abcdef g, 4, abcd|ef g",
            "'a   b  ', 2, a|b", "'', 4, ''", "骰子骰子骰, 5, 骰子|骰子|骰",
            "a🎲🎲, 2, a|🎲|🎲", "骰🎲, 1, 骰|🎲"})
    void breaksAtSpacesWhereItCan(String text, int width, String lines) {
        assertEquals(lines, String.join("|", Wrap.lines(text, width)));
    }

    @ParameterizedTest
    @CsvSource({"a b/c d/e, 8, a b;|c d; e", "a b/c d/e, 9, a b; c d;|e",
            "a b c/d, 3, a b|c;|d"})
    void keepsAPhraseWholeWhereItCan(String phrases, int width, String lines) {
        assertEquals(lines, String.join("|",
                Wrap.phrases(List.of(phrases.split("/")), "; ", width)));
    }
}
