package dev.dice.app.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
    @ParameterizedTest
    @CsvSource({"Åsa, 3", "骰子, 4", "주사위, 6", "a🎲, 3", "Ａ, 2",
            "！, 2", "｠, 2"})
    void countsWideCharactersTwice(String text, int columns) {
        assertEquals(columns, Columns.of(text));
    }

    @ParameterizedTest
    @CsvSource({"abcdef, 6, abcdef", "abcdefg, 6, abc...", "骰子骰子, 6, 骰...",
            "🎲🎲🎲🎲, 6, 🎲..."})
    void shortensToWholeCharacters(String text, int width, String shown) {
        assertEquals(shown, Columns.shorten(text, width));
    }
}
