package dev.dice.app.pad;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeStorage;
import dev.dice.app.view.Line;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadKeeperTest {
    private final FakeStorage storage = new FakeStorage();
    private PadKeeper keeper;

    private void keep(String rules, String entries) {
        keeper = PadKeeper.start(Pads.of(rules, "Ada Bo", null),
                storage.newSlot());
        Pads.entries(entries).forEach(entry -> keeper.enter(entry, true));
    }

    private String news() {
        return keeper.news().stream().map(Line::text)
                .collect(Collectors.joining(" "));
    }

    /** The sheet, which must also be what is saved. */
    private String sheet() {
        assertEquals(PadRecord.write(keeper.pad()), storage.latest());
        return Pads.sheet(keeper.pad());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic|50 0 1000|Ada banks 1,000 and has 1,050.",
            "basic|-500|Ada loses 500 and has -500.",
            "basic|skip|Ada skips a turn.",
        "zilch|0 0 0 0 0|Ada busts. Third bust in a row: Ada pays 500 and has "
                + "-500.",
        "basic wipe=on|700 0 0 0 0 0 0|Ada busts. Third bust in a row: Ada "
                + "pays 700 and has 0.",
        "farkle|10000|Ada banks 10,000 and has 10,000. Final round: everyone "
                + "else gets one turn to beat 10,000.",
        "basic rounds=3|0 0|Bo busts. Round 2 of 3.",
        "basic|+Cy|Cy joins, and plays last in each round.",
        "basic|+Cy 50 ~Ada +ada|Ada is back, on 50."})
    void saysWhatAnEntryDid(String rules, String entries, String said) {
        keep(rules, entries);
        assertEquals(said, news());
    }

    @Test
    void questionsATotalButTheTableHasTheLastWord() {
        keep("farkle", null);
        assertThrows(QuestionedException.class,
                () -> keeper.enter(Entry.turn("350"), false));
        assertEquals("", sheet());
        keeper.enter(Entry.turn("350"), true);
        assertThrows(QuestionedException.class,
                () -> keeper.fix(1, 0, Entry.turn("400"), false));
        assertEquals("1 Ada 350!", sheet());
    }

    @Test
    void laterEntriesStandFlagged() {
        keep("farkle", "500 0 100 0 600");
        keeper.fix(1, 0, Entry.BUST, false);
        assertEquals("1 Ada bust; 1 Bo bust; 2 Ada 100!; 2 Bo bust; 3 Ada 600",
                sheet());
        assertEquals("Ada's round 1 is now bust. Now against the rules, but "
                + "still counted: 1 later entry, flagged with !.", news());
    }

    @Test
    void entriesPastANewEndAreKeptAndCanCountAgain() {
        keep("basic", "100 +Cy 200 300 ~Bo");
        keeper.fix(1, 0, Entry.turn("10000"), false);
        assertEquals("1 Ada 10,000; 1 Bo 200?; 1 Cy 300?", sheet());
        assertEquals(List.of("Ada", "Bo"), keeper.pad().names());
        assertEquals("Ada wins with 10,000!", PadWords.result(keeper.pad()));
        assertTrue(news().endsWith("not counted: 4 later entries."));
        assertTrue(refusal(() -> keeper.enter(Entry.BUST, true))
                .startsWith("The game is over."));
        keeper = new PadKeeper(PadRecord.read(storage.latest()),
                storage.unfinished().get(0));
        keeper.fix(1, 0, Entry.turn("1000"), false);
        assertEquals("1 Ada 1,000; 1 Bo 200; 1 Cy 300", sheet());
        assertEquals("Ada's round 1 is now 1,000. The game goes on.", news());
    }

    @Test
    void undoesAndRedoesEntriesAndCorrections() {
        keep("basic", "100 10000");
        keeper.fix(1, 0, Entry.SKIP, false);
        keeper.undo();
        assertEquals("1 Ada 100; 1 Bo 10,000", sheet());
        keeper.undo();
        assertEquals("Undone: Bo's 10,000.", news());
        assertFalse(keeper.pad().isOver());
        keeper.redo();
        keeper.redo();
        assertEquals("Redone: the correction of Ada's round 1.", news());
        assertEquals("1 Ada skip; 1 Bo 10,000", sheet());
        assertEquals("There is nothing to redo.", refusal(keeper::redo));
    }

    @Test
    void aPadJustOpenedIsUndoneEntryByEntry() {
        keeper = PadKeeper.start(Pads.of("basic", "Ada Bo", "50 +Cy"),
                storage.newSlot());
        keeper.undo();
        assertEquals("Undone: Cy joining.", news());
        keeper.undo();
        assertEquals("There is nothing to undo.", refusal(keeper::undo));
        keeper.enter(Entry.BUST, false);
        assertFalse(keeper.canRedo());
        assertEquals("Bo has no entry in round 1.",
                refusal(() -> keeper.fix(1, 1, Entry.BUST, false)));
    }

    @Test
    void goesOnWhenSavingFailsAndCatchesUp() {
        keep("basic", "50");
        storage.fill(true);
        keeper.enter(Entry.BUST, false);
        assertFalse(keeper.unsaved().isEmpty());
        storage.fill(false);
        keeper.enter(Entry.turn("10000"), false);
        assertEquals("", keeper.unsaved());
        assertEquals("1 Ada 50; 1 Bo bust; 2 Ada 10,000", sheet());
        keeper.close();
        assertEquals(List.of(), storage.unfinished());
    }

    @Test
    void aCorrectionThatWasRedoneCanBeUndoneAgain() {
        keep("basic", "100 200");
        assertEquals(storage.latest().length(), storage.written());
        keeper.fix(1, 0, Entry.SKIP, false);
        keeper.undo();
        keeper.redo();
        keeper.undo();
        assertEquals("1 Ada 100; 1 Bo 200", sheet());
    }
}
