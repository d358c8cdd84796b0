package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.solve.Solver;
import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Offer;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.Stage;
import dev.dice.app.view.View;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResignationTest {
    private static FakeFrontEnd threePeople(Style style) {
        return new FakeFrontEnd(style).start(greed("basic target=1000"),
                "human:Bo human:Cy", Rolls.TYPED, false);
    }

    @Test
    void itIsAskedAboutAndThenTheOthersPlayOn() {
        FakeFrontEnd front = threePeople(Style.BROWSER).enter("122334");
        assertEquals(List.of(new Offer(Command.RESIGN, "Resign")),
                front.table().menu());
        assertEquals("Ann, resign? The others play on. [Yes] [No, go back]",
                front.act(Command.RESIGN, Command.BANK).words());
        assertEquals(Stage.CHOOSE, front.act(Command.NO).table().stage());

        front.act(Command.RESIGN, Command.YES);
        assertTrue(front.log().endsWith("Ann resigns."));
        assertEquals("Ann 0 (resigned) | Bo 0 | Cy 0", front.table().scores());
        assertTrue(front.storage().latest().startsWith("dice-record 2"));
        front = front.relaunch().act(Command.CONTINUE).enter("223346; 223346");
        assertTrue(front.words().startsWith("Roll 6 dice for Bo."));
        assertTrue(front.enter("111234").act(Command.HINT).words()
                .contains("Hint: "));
    }

    @Test
    void theLastOneLeftWinsAndAnUndoBringsTheLeaverBack() {
        FakeFrontEnd front = threePeople(Style.LINES).enter("122334; bank")
                .act(Command.RESIGN, Command.YES, Command.RESIGN);
        assertTrue(front.words()
                .startsWith("Cy, resign? That ends the game."));
        assertEquals("Ann wins with 100!",
                front.act(Command.YES).table().prompt().text());
        assertEquals(List.of(), front.table().menu());
        assertEquals("Ann 100 | Bo 0 (resigned) | Cy 0",
                front.act(Command.UNDO).table().scores());
    }

    @Test
    void theOnlyPersonMayResignWhileAComputerThinks() {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN).start(
                greed("basic target=1000"), "expert clever", Rolls.TYPED, false)
                .enter("223346");
        front.controller().act(new Action.Enter("122334"));
        front.controller().tick();
        front.act(Command.RESIGN, Command.YES);
        assertTrue(front.log().contains("Ann resigns. Expert keeps 1"),
                front.log());
    }

    @Test
    void computersFinishTheGameAmongThemselves() {
        FakeFrontEnd front = new FakeFrontEnd(Style.PIPE).start(
                greed("greed target=1000"), "expert clever", Rolls.SEEDED,
                false).act(Command.RESIGN);
        assertTrue(front.table().prompt().text()
                .matches("(Expert|Clever) wins .*"));
    }

    @Test
    void loadedDiceStayWithTheirSeatsInPlayAndInAdvice() {
        FakeFrontEnd front = new FakeFrontEnd(Style.LINES).start(
                greed("five-dice target=500 loadout-2=1:0:0:0:0:0"),
                "human:Bo human:Cy", Rolls.SEEDED, false)
                .act(Command.RESIGN, Command.YES);
        GreedState state =
                (GreedState) GameRecord.read(front.storage().latest()).state();
        assertTrue(state.hasLeft(0) && state.seat() == 1);
        assertEquals(1, state.turn().roll().face(0));

        GreedState two = state.withoutLeavers();
        assertEquals(state.rules().loadout(1), two.rules().loadout(0));
        assertTrue(two.rules().loadout(1).isFair());
        assertEquals(new Solver().estimate(two.rules()).winChance(two),
                new Solver().estimate(state.rules()).winChance(state));
    }

    @Test
    void itIsRefusedWhenNobodyCanBeMeant() {
        FakeFrontEnd front = new FakeFrontEnd(Style.LINES).start(greed("basic"),
                "coward human:Bo", Rolls.TYPED, false).enter("223346");
        assertEquals(List.of(), front.table().menu());
        assertTrue(front.act(Command.RESIGN).words()
                .contains("A person resigns on their own turn."));
    }

    @Test
    void aNewDiceGameEndsAndIsReviewed() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER)
                .start(newDice("target=20 max-dice=3 max-sides=4"), "human:Bo",
                        Rolls.TYPED, false)
                .enter("2").act(Command.RESIGN, Command.YES);
        assertEquals("Ann wins with 0!", front.table().prompt().text());
        assertInstanceOf(View.Review.class,
                front.act(Command.REVIEW).controller().view());
    }

    @Test
    void theReviewTellsOfItInItsPlace() {
        FakeFrontEnd front = threePeople(Style.FULL_SCREEN).enter("122334")
                .act(Command.RESIGN, Command.YES).enter("122334; bank")
                .act(Command.RESIGN, Command.YES, Command.REVIEW);
        assertLinesMatch(List.of(
                "Basic, to 1,000. Ann resigned. Cy resigned. Bo won.",
                ">> the key >>", "1. Ann, .*", "    [1 2 2 3 3 4], Ann resigns",
                ">> its figures >>", "2. Bo, .*",
                "    [1 2 2 3 3 4], keep 1 and bank, then Cy resigns",
                ">> the rest >>"),
                ((ReviewReport.Written) ((View.Review) front.controller()
                        .view()).report()).lines());
    }
}
