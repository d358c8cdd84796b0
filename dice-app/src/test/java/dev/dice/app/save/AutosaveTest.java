package dev.dice.app.save;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.FakeStorage;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Rolls;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutosaveTest {
    private static FakeFrontEnd played(Style style, int target) {
        return new FakeFrontEnd(style).start(greed("facebook target=" + target),
                "coward", Rolls.SEEDED, false).playToEnd();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource("50000, 1200")
    void aLongGameWritesEachStepOnceAndAPhoneKeepsOnlyTheLastTurns(int target,
            int smallSave) {
        FakeStorage disk = played(Style.PIPE, target).storage();
        assertEquals(disk.latest().length(), disk.written());
        FakeStorage phone = played(Style.KEYPAD, target).storage();
        assertTrue(phone.latest().length() < smallSave, phone.latest());
        // The winning bank is not written: it removes the save.
        GreedState last = (GreedState) GameRecord.read(phone.latest()).state();
        assertEquals(GameRecord.read(disk.latest()).state(),
                last.play(last.turn().bestKeep().andBank()));
        assertEquals(List.of(), phone.unfinished());
    }

    @Test
    void aResumedSaveIsUntouchedUntilAStepAndThenKeepsItsComments() {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN)
                .start(greed("zilch"), "coward", Rolls.SEEDED, false);
        front.storage().put("# ours\n" + front.storage().latest());
        long written = front.storage().written();
        front = front.relaunch().act(Command.CONTINUE);
        assertEquals(written, front.storage().written());
        assertTrue(front.act(Command.ROLL).storage().latest()
                .matches("(?s)# ours\n.*\nroll .*"));
    }

    @Test
    void aFailureShowsUntilTheWholeGameHasBeenSaved() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.LINES, "basic", "111234");
        front.storage().fill(true);
        assertEquals("The store is full.",
                front.enter("bank").table().unsaved());
        front.storage().fill(false);
        assertEquals("", front.enter("122334").table().unsaved());
        assertEquals("basic scores=1000,0 seat=2 roll=1,2,2,3,3,4", Positions
                .write(GameRecord.read(front.storage().latest()).state()));
    }

    @ParameterizedTest
    @CsvSource({"bank", "undo", "resign"})
    void aGameThatAnotherWindowHasWrittenGoesOnAsACopy(String step) {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.PIPE, "basic", "111234");
        String theirs = front.storage().latest();
        front.storage().writeElsewhere();
        front.act(Command.valueOf(step.toUpperCase(Locale.ROOT)));
        assertEquals(1, front.table().log().stream()
                .filter(line -> line.line().text().equals("Another window has "
                        + "this game. This game goes on as a copy."))
                .count());
        assertEquals(1, front.storage().held());
        assertEquals(front.table().seats().get(0).score(),
                GameRecord.read(front.storage().latest()).state().score(0));
        assertEquals(theirs,
                front.storage().unfinished().get(1).open().toString());
    }
}
