package dev.dice.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"0|0", "999|999", "1000|1,000",
            "-100|-100", "-1234567|-1,234,567"})
    void groupsThousands(long number, String text) {
        assertEquals(text, Text.number(number));
        assertEquals(number, Text.parseNumber(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10000", " 10,000 ", "10 000", "10_000", "10'000",
            "+10000", "10\u00a0000", "000000000000010000"})
    void readsNumbersAsPeopleWriteThem(String typed) {
        assertEquals("10,000", Text.number(Text.parseNumber(typed)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "ten", "1,5", "1 0000", "1000,000", ",100",
            "100,", "1,00,000", "1e4", "1/2", "1:"})
    void refusesWhatIsNoWholeNumber(String typed) {
        assertEquals("'" + typed + "' is not a whole number.",
                Fixtures.refusal(() -> Text.parseNumber(typed)));
    }

    @Test
    void doesNotGuessAtAPointOrOverflow() {
        assertEquals(
                "'10.000' is not a whole number; write it without a point.",
                Fixtures.refusal(() -> Text.parseNumber("10.000")));
        assertTrue(Fixtures.refusal(() -> Text.parseNumber(".5"))
                .contains("without a point"));
        assertTrue(
                Fixtures.refusal(() -> Text.parseNumber("9999999999999999999"))
                        .contains("too large"));
    }

    @Test
    void splitsAndSpellsWords() {
        assertEquals("minimum-bank-x", Text.key(" MINIMUM_Bank X "));
        assertEquals("keep", Text.firstWord("  KEEP\t1 5 "));
        assertEquals("1 5", Text.afterFirstWord("  KEEP\t1 5 "));
        assertEquals("1 die, 2 dice",
                Text.join(", ", List.of(Text.dice(1), Text.dice(2))));
        assertEquals("Bust", Text.capitalise("bust"));
    }

    @Test
    void quotesNothingThatCouldSteerATerminal() {
        final int longest = 60;
        assertEquals("'?[2J ~??\u00a0????\u00e9'", Text.quote(
                "\u001b[2J ~\u007f\u009f\u00a0\u2028\u202e\u2066\u2069\u00e9"));
        assertEquals("'" + "x".repeat(longest) + "'",
                Text.quote("x".repeat(longest)));
        assertEquals("'" + "x".repeat(longest) + "...'",
                Text.quote("x".repeat(longest + 1)));
    }

    @Test
    void oddSpacesReadAsPlainOnesAndInvisibleOnesAsNone() {
        assertEquals("a b c \u00e9",
                Text.plainSpaces("a\u00a0b\u200b \ufeffc\u3000\u00e9"));
        assertEquals(Text.parseNumber("5000"),
                Text.parseNumber("\u00a05\u202f000\u200b"));
        assertEquals("three-pairs", Text.key("\u200bThree\u00a0pairs"));
    }

    @Test
    void countsInTheSingularAndPlural() {
        assertEquals("1 game, 2 games",
                Text.count(1, "game") + ", " + Text.count(2, "game"));
    }
}
