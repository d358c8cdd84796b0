package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.save.SavedGame;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.app.view.Waiting;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    @Test
    void theEntryThatEndsAGameOfRealDiceCanBeUndoneAtOnceOrLater() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.LINES,
                "basic ending=final-round target=1000", "111234; bank; 223466");
        GameRecord<?, ?> ended = GameRecord.read(front.storage().latest());
        assertEquals(Stage.OVER, front.table().stage());
        assertEquals("Bo wins with 1,500!", front.act(Command.UNDO)
                .enter("111555; bank").table().prompt().text());
        front.controller().resume(
                new SavedGame(ended, front.storage().newSlot(), false),
                new Assistance(false, 0));
        assertEquals(Stage.ENTER_ROLL,
                front.settle().act(Command.UNDO).table().stage());
        assertEquals(Phase.ROLL,
                GameRecord.read(front.storage().latest()).state().phase());
    }

    @Test
    void anUndoThatIsRefusedSaysWhy() {
        assertTrue(FakeFrontEnd.typed(Style.LINES, "basic", "?")
                .act(Command.UNDO).words().contains("nothing to undo"));
        FakeFrontEnd seeded = new FakeFrontEnd(Style.LINES)
                .start(greed("basic"), "coward", Rolls.SEEDED, false);
        assertFalse(seeded.controller().act(Command.UNDO));
        assertTrue(seeded.words().contains("Only a game with real dice"));
    }

    @Test
    void whoeverWillNotWaitForASolveGetsEstimatesUntilItIsDone() {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN);
        front.holdSolves(true);
        front.start(greed("basic target=2000"), "expert", Rolls.TYPED, false)
                .enter("122334").act(Command.HINT);
        front.controller()
                .receive(SolveResult.progress(front.requests().get(0), 2));
        assertEquals(new Waiting("Solving", 2), front.table().waiting());
        assertTrue(front.act(Command.ESTIMATE).words().contains("about "));
        front.holdSolves(false);
        assertTrue(front.settle().act(Command.HINT).words()
                .matches(".*Hint: [^:]*: \\d.*"), front.words());
    }

    @Test
    void theExpertWaitsForTheSolve() {
        FakeFrontEnd front = new FakeFrontEnd(Style.PIPE);
        front.holdSolves(true);
        front.start(greed("basic target=2000"), "expert", Rolls.TYPED, false)
                .enter("bust; 122334");
        assertEquals("[Go on with estimates]", front.words());
        front.holdSolves(false);
        assertTrue(front.settle().log().contains("Expert keeps 1"));
    }

    @Test
    void linesStartNoSolveThatNobodyNeeds() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.PIPE, "basic target=1000",
                "111234; bank");
        assertEquals(
                List.of(new SolveRequest("basic target=1000 scores=0,0", true)),
                front.requests());
        assertEquals(Waiting.NONE, front.table().waiting());
    }

    @Test
    void aBrowserNeverWaitsForASolveAndSaysThatItEstimates() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.holdSolves(true);
        front.start(greed("basic target=2000"), "expert", Rolls.TYPED, false)
                .controller()
                .receive(SolveResult.progress(front.requests().get(0), 2));
        assertTrue(
                front.enter("bust; 122334").log().contains("Expert keeps 1"));
        assertEquals(
                "Solving: 2%. Estimates until then.",
                front.table().estimating());
        front.holdSolves(false);
        assertEquals("", front.settle().table().estimating());
    }

    @Test
    void aBrowserTakesBackAMoveWithTheComputersTurnAfterIt() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER)
                .start(greed("basic"), "coward", Rolls.SEEDED, false)
                .act(Command.ROLL);
        TableView before = front.table();
        String saved = front.storage().latest();
        assertEquals(before.board(),
                front.act(Command.BANK, Command.UNDO).table().board());
        assertEquals(saved, front.storage().latest());
    }

    private static boolean mayUndo(FakeFrontEnd front) {
        return front.table().offers().contains(new Offer(Command.UNDO, "Undo"));
    }

    @Test
    void onlyWhatAPersonDidCanBeUndone() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER).start(
                greed("basic target=500"), "human:Bo human:Cy", Rolls.SEEDED,
                false);
        assertFalse(mayUndo(front.act(Command.ROLL)));
        assertTrue(mayUndo(front.act(Command.RESIGN, Command.YES)));
        assertTrue(mayUndo(FakeFrontEnd.typed(Style.LINES, "basic", "122346")));
    }

    @Test
    void anUndoTakesItsLinesAndItsHintAway() {
        FakeFrontEnd front = FakeFrontEnd
                .typed(Style.LINES, "basic target=500", "bust; 122346")
                .act(Command.HINT, Command.UNDO);
        assertEquals(List.of(), front.table().notes());
        assertTrue(
                front.log().matches("Ann rolls[ \\d]+\\. Bust! No die scores."),
                front::log);
    }

    @Test
    void aComputerThinksAnewAfterAnUndo() {
        FakeFrontEnd front = new FakeFrontEnd(Style.LINES)
                .start(greed("basic"), "clever", Rolls.TYPED, false)
                .enter("bust");
        front.controller().act(new Action.Enter("122346"));
        front.controller().tick();
        front.controller().act(Command.UNDO);
        front.settle().enter("223465");
        assertTrue(front.log().contains("Clever keeps 5"), front::log);
    }

    @Test
    void aCalledBustIsMarkedAndAHintNeedsARoll() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.LINES, "basic", "bust");
        assertTrue(front.log().startsWith("These faces stand in for that"));
        assertTrue(front.act(Command.HINT).words()
                .contains("Type the roll first."));
    }

    @ParameterizedTest
    @CsvSource({"244441, Ann wins outright with that roll!",
            "122346; bank, Ann finishes with 100!"})
    void aGameAloneEndsWithItsScoreOrItsWinningRoll(String lines, String end) {
        FakeFrontEnd front = new FakeFrontEnd(Style.KEYPAD);
        front.controller()
                .start(new GameChoice(greed("basic rounds=1 aaaa=win"), "Ann",
                        List.of(), Rolls.TYPED, new Assistance(false, 0)));
        assertEquals(end, front.settle().enter(lines).act(Command.YES).table()
                .prompt().text());
    }

    @Test
    void aReviewTurnsALookUpIntoASolve() {
        FakeFrontEnd front = new FakeFrontEnd(Style.PIPE);
        front.holdSolves(true);
        front.start(greed("basic target=500"), "human:Bo", Rolls.TYPED, false)
                .enter("111234; bank");
        assertTrue(front.table().waiting().isBusy());
        assertEquals(List.of(true, false), front.act(Command.REVIEW).requests()
                .stream().map(SolveRequest::cachedOnly).toList());
    }

    @Test
    void theEndShowsThatItThinksAndThenItsSummaryAndReview() {
        FakeFrontEnd front =
                FakeFrontEnd.typed(Style.BROWSER, "basic target=500", "111234");
        front.controller().act(Command.BANK);
        assertEquals(new Waiting("Thinking", 0), front.table().waiting());
        assertEquals(2, front.settle().table().notes().size());
        front.controller().act(Command.REVIEW);
        assertEquals(new Waiting("Thinking", 0), front.table().waiting());
        assertEquals("Basic, to 500",
                ((View.Review) front.settle().controller().view()).title());
        assertEquals(Stage.OVER, front.act(Command.BACK).table().stage());
    }

    @Test
    void byLinesTheSummaryFollowsAStoredTable() {
        FakeFrontEnd front = new FakeFrontEnd(Style.PIPE)
                .cache(greed("basic target=500"))
                .start(greed("basic target=500"), "human:Bo", Rolls.TYPED,
                        false);
        assertEquals(2, front.enter("111234; bank").table().notes().size());
    }

    @Test
    void aPhoneHasNoReview() {
        assertEquals("Ann wins with 1,000! [Play again] [New set-up] [Undo]",
                FakeFrontEnd
                        .typed(Style.KEYPAD, "basic target=500", "111234; bank")
                        .words());
    }

    @ParameterizedTest
    @CsvSource({"HINT, true", "BANK, false"})
    void whileAHintWaitsForASolveOneMayMoveButNotWhileTheTutorDoes(
            Command command, boolean mayMove) {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN);
        front.holdSolves(true);
        List<Offer> offers = front
                .start(greed("basic target=500"), "human:Bo", Rolls.TYPED, true)
                .enter("122346").act(command).table().offers();
        assertTrue(Offer.includes(offers, Command.ESTIMATE));
        assertEquals(mayMove, Offer.includes(offers, Command.ROLL));
    }
}
