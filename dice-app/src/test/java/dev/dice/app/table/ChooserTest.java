package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Stage;
import dev.dice.core.record.Rolls;
import org.junit.jupiter.api.Test;

class ChooserTest {
    private static final String FINAL_ROUND =
            "basic ending=final-round target=1000";

    private static FakeFrontEnd tutored(Style style) {
        return new FakeFrontEnd(style).start(greed("basic target=2000"),
                "human:Bo", Rolls.TYPED, true).enter("111234");
    }

    @Test
    void theTutorAsksBeforeTheMoveAndOnlyAYesMakesIt() {
        FakeFrontEnd front =
                tutored(Style.FULL_SCREEN).act(new Action.KeepFace(1),
                        Command.ROLL, Command.ROLL, Command.BANK);
        assertTrue(front.words().matches(
                "Keep 1 and roll 5 dice anyway\\? Tutor: better to keep 1 1 "
                        + "1 and bank 1,000, for [\\d.]+% to win instead of "
                        + "[\\d.]+%\\. \\[Yes].*"),
                front.words());
        assertTrue(front.act(Command.NO).words()
                .startsWith("Keeping 1 for 100. Tutor: better to "));
        assertTrue(front.act(Command.ROLL, Command.YES).log()
                .endsWith("Ann keeps 1 for 100 and risks 100."));
    }

    @Test
    void theTutorLetsAGoodMoveThrough() {
        assertEquals("Ann 1,000 | Bo 0",
                tutored(Style.FULL_SCREEN).act(Command.BANK).table().scores());
    }

    @Test
    void byLinesTheSameMoveAgainIsAYesAndAnotherTakesItsPlace() {
        assertEquals(Stage.ENTER_ROLL,
                tutored(Style.LINES).enter("keep 1; keep 1").table().stage());
        assertEquals("Ann 1,000 | Bo 0",
                tutored(Style.LINES).enter("keep 1; bank").table().scores());
    }

    @Test
    void aPipeIsToldBeforeTheMoveAndNotAsked() {
        assertTrue(tutored(Style.PIPE).enter("keep 1").log()
                .matches(".* Tutor: better .* Ann keeps 1 .*"));
    }

    @Test
    void aHintChoosesItsDiceAndAnyOtherActionMakesItStale() {
        FakeFrontEnd front =
                tutored(Style.FULL_SCREEN).act(new Action.KeepFace(1));
        front.controller().act(Command.HINT);
        assertTrue(front.table().waiting().isBusy());
        assertFalse(
                front.act(new Action.KeepFace(1)).words().contains("Hint:"));
        assertTrue(front.act(Command.HINT).words().startsWith(
                "Keeping 1 1 1 for 1,000. Hint: Keep 1 1 1 and bank 1,000: "));
        assertEquals(2 + 1,
                tutored(Style.PIPE).act(Command.HINT).table().notes().size());
    }

    @Test
    void everyPromptOfALastTurnGivesTheTotalToBeatNow() {
        FakeFrontEnd front =
                new FakeFrontEnd(Style.LINES)
                        .start(greed(FINAL_ROUND), "human:Bo human:Cy",
                                Rolls.TYPED, false)
                        .enter("111234; bank; 111523; bank");
        assertTrue(front.words().startsWith(
                "Last turn: beat 1,050, with a turn of 1,100 or more. Roll "
                        + "6 dice for Cy."));
        assertTrue(front.enter("111234; bank").words().contains(
                "anyway? This bank loses the game: 1,000 does not beat "
                        + "1,050."));
    }

    @Test
    void aTieIsPointedOutAndAWinIsNot() {
        assertTrue(FakeFrontEnd
                .typed(Style.PIPE, FINAL_ROUND, "111234; bank; 111234; bank")
                .log().contains("1,000 only ties"));
        assertEquals("Bo wins with 1,050!", FakeFrontEnd
                .typed(Style.LINES, FINAL_ROUND, "111234; bank; 111235; bank")
                .table().prompt().text());
    }

    @Test
    void pointsLeftOnTheTableAreAskedAboutOrPointedOut() {
        assertTrue(FakeFrontEnd
                .typed(Style.LINES, "five-dice hot-dice=forced", "11155; bank")
                .log()
                .contains("This bank takes 1 1 1 5 and leaves 50 on the "
                        + "table, as keeping every die would force "
                        + "another roll. Ann keeps"));
        assertTrue(FakeFrontEnd.typed(Style.FULL_SCREEN, "basic", "111234")
                .act(new Action.KeepFace(1), Command.BANK).words()
                .contains("anyway? This bank takes 1 and leaves 900 on the "
                        + "table."));
    }
}
