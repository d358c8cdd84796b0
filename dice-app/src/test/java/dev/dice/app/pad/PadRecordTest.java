package dev.dice.app.pad;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.greed.Preset;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadRecordTest {
    private static final String TEXT = """
            dice-pad 1
            rules basic target=3000 opening=500
            player "Ada"
            player "Bo"

            # Round 1
            turn "Ada" 550
            turn "Bo" bust

            # Round 2
            join "Cy"
            turn "Ada" skip
            leave "Bo"
            turn "Cy" 1000

            end
            """;

    @Test
    void isWrittenAsTheManualShows() {
        assertEquals(TEXT,
                PadRecord.write(Pads.of("basic target=3000 opening=500",
                        "Ada Bo", "550 0 +Cy skip ~Bo 1000")));
        assertTrue(PadRecord.isPad("\ufeff# Friday\r\nDICE-PAD 7"));
        assertFalse(PadRecord.isPad("dice-record 1"));
        assertFalse(PadRecord.isPad(""));
    }

    @Test
    void readsItAsPeopleSaveIt() {
        assertEquals(TEXT,
                PadRecord.write(PadRecord.read("\ufeff" + TEXT
                        .replace("turn ", " TURN\u00a0").replace("bust", "0")
                        .replace("\"Cy\" 1000", "\"cy\"\t1,000 ")
                        .replace("\"Bo\"", "\u201cBo\u201d")
                        .replace("\n", "\r\n"))));
        assertEquals(TEXT, PadRecord
                .write(PadRecord.read(TEXT.replace('\n', '\r').trim())));
    }

    @Test
    void namesStayAsTheyAre() {
        List<String> names = List.of("\"end\" 5", "# a\u00a0b", "<b>", "end");
        Pad pad = Pad.start(Preset.FARKLE.rules(), names).with(Entry.BUST)
                .with(Entry.leave("end"));
        assertEquals(names, PadRecord.read(PadRecord.write(pad)).names());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "pad 1|pad 2|Line 1: This pad has version 2, and this release reads "
                    + "only 1; use a newer release.",
        "opening|openin|Line 2: Unknown field 'openin'. Did you mean",
        "player \"Bo\"|player Bo|Line 4: Write this line as in: player \"Ada\"",
        "\"Bo\" bust|\"Ada\" bust|Line 8: It is Bo's turn here.",
        "\"Bo\" bust|\"Bo\"|Line 8: Write this line as in: turn \"Ada\" 350",
        "550|5.5|Line 7: '5.5' is not a whole number",
        "leave|go|Line 13: Expected 'turn', not 'go \"Bo\"'.",
        "# Round 2|end|Line 11: Nothing may follow"})
    void namesTheLineAndTheFault(String good, String bad, String fault) {
        String message = refusal(() -> PadRecord.read(TEXT.replace(good, bad)));
        assertTrue(message.startsWith(fault), message);
    }

    @Test
    void noCutPassesForAWholeRecord() {
        for (int end = 0; end < TEXT.trim().length(); end++) {
            String cut = TEXT.substring(0, end);
            assertTrue(refusal(() -> PadRecord.read(cut)).contains("cut off"),
                    cut);
        }
    }

    @Test
    void holdsAHundredThousandEntries() {
        String head = "dice-pad 1\nrules greed\nplayer \"A\"\n"
                + "turn \"A\" bust\n".repeat(Pad.MAX_ENTRIES);
        Pad full = PadRecord.read(head + "end");
        assertEquals(Pad.MAX_ENTRIES + 1, full.round());
        assertEquals("A pad holds at most 100,000 entries.",
                refusal(() -> full.with(Entry.BUST)));
    }

    @Tag("slow")
    @Test
    void damagedTextIsReadOrRefused() {
        Fuzz.checkReadsBack(text -> PadRecord.write(PadRecord.read(text)),
                Function.identity(),
                TEXT.replace(" target=3000 opening=500", ""),
                "dice-pad 1\nrules basic target=500\nplayer \"A\"\nend\n");
    }
}
