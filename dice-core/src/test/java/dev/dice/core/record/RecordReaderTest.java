package dev.dice.core.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
    private static final String SHORT = """
            dice-record 1
            game new-dice
            set target 5
            set max-dice 9
            set max-sides 9
            player human "Ann"
            player clever "Bo"
            seed 1
            rolls typed
            dice 2
            sides 6
            roll 6 6
            roll 1 2
            end
            """;

    @ParameterizedTest
    @ValueSource(strings = {"greed", "new-dice"})
    void readsARecordAsEditorsSaveIt(String game) throws IOException {
        String clean = GameRecordTest.permanent(game);
        String shouted = Pattern.compile("(?m)^[^\"\n]*").matcher(clean)
                .replaceAll(words -> words.group().toUpperCase(Locale.ROOT));
        for (String text : List.of("\ufeff" + clean.replace("\n", "\r\n"),
                clean.replace("\n", " \t\n\n  "), clean.replace("\n", "\r"),
                clean.strip(), shouted,
                clean.replaceAll("\"(.*)\"", "\u201c$1\u201d"))) {
            assertEquals(clean, GameRecord.read(text).toString());
        }
    }

    @Test
    void everyCutIsNoticed() throws IOException {
        String whole = GameRecordTest.permanent("greed").strip();
        for (int length = whole.indexOf('\n'); length < whole.length();
                length++) {
            String cut = whole.substring(0, length);
            assertTrue(Fixtures.refusal(() -> GameRecord.read(cut))
                    .contains("cut off"), cut);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', value = {
        "dice-record 1|dice-record 3|1|use a newer release",
        "dice-record 1|dice-record 0|1|reads only 1 to 2.",
        "dice-record 1|hello|1|not a game record",
        "game new-dice|game nu-dice|2|Did you mean",
        "game new-dice|# none|3|Expected 'game'",
        "set target 5|set target 0|3|from 1 to",
        "set max-dice 9|set target 9|4|set twice",
        "set max-dice 9|# none|6|Expected 'set max-dice'",
        "\"Ann\"|Ann\"|6|Write a player", "\"Ann\"|\"Ann|6|Write a player",
        "\"Ann\"|\"|6|Write a player", "\"Ann\"|\"\"|6|1 to 40",
        "\"Ann\"|\"A\u001b[2J\"|6|'A?[2J' holds a control",
        "seed 1|player human \"Cy\"|8|takes 2 players",
        "player clever \"Bo\"|# none|8|takes 2 players",
        "seed 1|seed x|8|64 bits", "rolls typed|rolls real|9|kind of rolls",
        "dice 2|dice 10|10|Pick 1 to 9",
        "sides 6|roll 1 1|11|A move must be made",
        "roll 6 6|roll 6 7|12|shows 1 to 6", "roll 6 6|roll 6|12|Roll 2 dice",
        "end|dice 1;end|14|The game is over",
        "end|end;dice 1|15|Nothing may follow the line",
        "dice 2|end now|10|Nothing may follow the word"})
    void refusesWithTheLineAndTheReason(String good, String bad, int line,
            String reason) {
        for (String ending : List.of("\n", "\r\n")) {
            String text = SHORT.replace(good, bad.replace(";", "\n"))
                    .replace("\n", ending);
            BadRecordException fault = assertThrows(BadRecordException.class,
                    () -> GameRecord.read(text));
            assertTrue(
                    fault.getMessage().startsWith("Line " + line + ": ")
                            && fault.getMessage().contains(reason),
                    fault.getMessage());
            assertEquals(line, fault.line());
        }
    }

    @Test
    void limitsTheLengthOfALine() {
        final int limit = 200_000;
        assertEquals(GameRecord.read(SHORT),
                GameRecord.read(SHORT + "#".repeat(limit)));
        assertEquals("Line 15: A line has at most 200,000 characters.", Fixtures
                .refusal(() -> GameRecord.read(SHORT + "#".repeat(limit + 1))));
    }
}
