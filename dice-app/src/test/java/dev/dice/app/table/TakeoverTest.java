package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.core.Dice;
import dev.dice.core.record.Rolls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeoverTest {

    private static final String RULES = "basic piggyback=on target=2000";
    private static final String RICH_BANK = "111555; bank";
    private static final String POOR_BANK =
            "152234; keep 1 5; 5234; keep 5; 523; keep 5; 52; bank";

    private static FakeFrontEnd offered(Style style) {
        return FakeFrontEnd.typed(style, RULES, "111234; bank");
    }

    private static FakeFrontEnd against(String opponent, boolean tutor,
            String lines) {
        return new FakeFrontEnd(Style.FULL_SCREEN)
                .start(greed(RULES), opponent, Rolls.TYPED, tutor).enter(lines);
    }

    @Test
    void aPersonIsAskedBeforeTheRoll() {
        assertEquals(
                "Bo, take over 1,000 with 3 dice, or start afresh? [Start "
                        + "afresh] [Take 1,000] [Hint] [Undo]",
                offered(Style.FULL_SCREEN).words());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"take|Roll 3 dice for Bo", " TAKE |Roll 3 dice for Bo",
                    "fresh|Roll 6 dice for Bo", "roll|Roll 6 dice for Bo",
                    "122346|best keep 1 makes 100", "bust|Roll 6 dice for Ann",
                    "take; 123|best keep 1 makes 1,100",
                    "123|Roll 6 dice, not 3. To take over, type take first.",
                    "bank|Type take or fresh.",
                    "take; take|There is no turn to take over.",
                    "fresh; take|This turn has been started afresh."})
    void answersAreTyped(String lines, String said) {
        String words = offered(Style.PIPE).enter(lines).words();
        assertTrue(words.contains(said), words);
    }

    @Test
    void aTakeoverIsOnTheBoardInTheLogAndInTheSave() {
        FakeFrontEnd front = offered(Style.FULL_SCREEN).act(Command.TAKE);
        BoardView.Greed board = (BoardView.Greed) front.table().board();
        assertEquals("+1,000 this turn, 3",
                board.turnNote() + ", " + board.diceDue());
        assertTrue(front.log().endsWith("Bo takes over 1,000 with 3 dice."));
        TableView before = front.table();
        FakeFrontEnd resumed = front.relaunch().act(Command.CONTINUE);
        assertEquals(before, resumed.table());
        assertEquals(Dice.parse("111"),
                ((BoardView.Greed) resumed.enter("523").table().board())
                        .aside());
    }

    @ParameterizedTest
    @CsvSource({"take", "fresh", "122346"})
    void anUndoBringsTheOfferBack(String answer) {
        assertEquals(offered(Style.LINES).words(),
                offered(Style.LINES).enter(answer).act(Command.UNDO).words());
    }

    @Test
    void aFreshStartWithTheProgramsDiceRollsAtOnce() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER).start(greed(RULES),
                "human:Bo", Rolls.SEEDED, false);
        while (front.table().stage() != Stage.OFFER) {
            front.move();
        }
        assertTrue(front.act(Command.FRESH).log().matches(
                ".* starts afresh\\. \\w+ rolls[ \\d]{12}\\.( Bust.*)?"),
                front::log);
    }

    @ParameterizedTest
    @CsvSource({"expert", "max-score"})
    void aComputerAnswersBeforeItsRealDiceAreAskedFor(String opponent) {
        FakeFrontEnd rich = against(opponent, false, RICH_BANK);
        assertTrue(rich.log().endsWith("takes over 1,500 with 6 dice."),
                rich::log);
        assertEquals(Stage.ENTER_ROLL, rich.table().stage());
        FakeFrontEnd poor = against(opponent, false, POOR_BANK);
        assertTrue(poor.log().endsWith("starts afresh."), poor::log);
        assertTrue(poor.words().startsWith("Roll 6 dice"), poor::words);
    }

    @Test
    void aComputersAnswerIsSlowWorkAndAStepOfItsOwn() {
        FakeFrontEnd front = against("expert", false, "111555");
        long banked = front.now();
        front.controller().act(Command.BANK);
        front.waitForTick();
        assertEquals(Stage.WATCH, front.table().stage());
        assertEquals(Clock.NEVER, front.controller().nextTick());
        assertTrue(front.settle().now() >= banked + Assistance.USUAL_PACE);
    }

    @Test
    void aHintAndTheTutorWeighTheAnswers() {
        FakeFrontEnd front =
                against("human:Bo", true, RICH_BANK).act(Command.YES);
        assertTrue(front.act(Command.HINT).words().matches(
                ".*Hint: Take over 1,500 with 6 dice: .*% to win, 3.1% to "
                        + "bust.*"),
                front::words);
        assertTrue(front.act(Command.FRESH).words().startsWith(
                "Start afresh anyway? Tutor: better to take over 1,500 with "
                        + "6 dice"),
                front::words);
        assertEquals(Stage.OFFER, front.act(Command.NO).table().stage());
        assertEquals(Stage.ENTER_ROLL,
                front.act(Command.FRESH, Command.YES).table().stage());
    }

    @ParameterizedTest
    @CsvSource({"fresh; 122346", "122346"})
    void aFreshStartIsToldOnceWhetherOrNotItWasTyped(String lines) {
        assertEquals(1, offered(Style.LINES).enter(lines).table().log().stream()
                .filter(line -> line.line().text().equals("Bo starts afresh."))
                .count());
    }
}
