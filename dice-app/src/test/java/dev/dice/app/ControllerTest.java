package dev.dice.app;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.Offer;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Chance;
import dev.dice.core.Rules;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ControllerTest {
    private static FakeFrontEnd started(Style style, Rules<?, ?> rules,
            String opponents) {
        return new FakeFrontEnd(style).start(rules, opponents, Rolls.SEEDED,
                false);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PIPE")
    void everyKindOfFrontEndPlaysTheSameGames(Style style) {
        for (Rules<?, ?> rules : List.of(greed("zilch target=3500"),
                newDice("target=40 max-dice=20 max-sides=20"))) {
            TableView piped =
                    started(Style.PIPE, rules, "clever").playToEnd().table();
            TableView other =
                    started(style, rules, "clever").playToEnd().table();
            assertEquals(piped.seats(), other.seats());
            assertEquals(piped.board(), other.board());
            assertTrue(other.prompt().text().contains(" wins with "));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FULL_SCREEN", "KEYPAD"})
    void aGameLeftAfterEveryMoveIsTheUninterruptedOne(Style style) {
        GreedRules rules = greed("farkle target=1500");
        FakeFrontEnd whole = started(style, rules, "random clever").playToEnd();
        FakeFrontEnd parts = started(style, rules, "random clever");
        while (parts.table().stage() != Stage.OVER) {
            TableView before = parts.table();
            parts = parts.relaunch().act(Command.CONTINUE);
            assertEquals(before.board(), parts.table().board());
            parts.move();
            parts.act(Command.YES);
        }
        assertEquals(whole.storage().latest(), parts.storage().latest());
        assertEquals(List.of(),
                ((View.Start) parts.relaunch().controller().view()).saved());
    }

    @Test
    void theSetUpLeadsToAGameAndTheEndToAnother() {
        FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN)
                .act(new Action.UseRules(greed("basic target=500")),
                        Command.START)
                .playToEnd();
        assertTrue(front.words().matches(
                ".* wins with .*Player: .* dice.*Clever: .*\\[Play again] "
                        + "\\[New set-up] \\[Review]"),
                front.words());
        front.act(Command.REVIEW);
        assertTrue(((ReviewReport.Written) ((View.Review) front.controller()
                .view()).report()).lines().size() > 2);
        front.act(Command.BACK, Command.PLAY_AGAIN);
        assertEquals("Player, your turn. [Roll]", front.words());
        assertTrue(front.storage().latest().contains("seed 2\n"));
        assertEquals(1, front.requests().size());
        front.playToEnd().act(Command.NEW_GAME);
        assertEquals(greed("basic target=500"),
                ((View.Setup) front.controller().view()).rules());
    }

    @Test
    void aPhoneAsksBeforeAGameIsLost() {
        FakeFrontEnd phone = started(Style.KEYPAD, greed("basic"), "coward")
                .act(Command.ROLL, Command.END_GAME);
        assertInstanceOf(View.Question.class, phone.controller().view());
        phone = phone.act(Command.NO).relaunch().act(Command.NEW_GAME,
                Command.START);
        assertTrue(((View.Question) phone.controller().view()).text()
                .contains("replaces the saved one"));
        assertEquals(Stage.CHOOSE,
                phone.act(Command.NO, Command.BACK, Command.CONTINUE).table()
                        .stage());
        assertEquals(Stage.START_TURN,
                phone.relaunch()
                        .act(Command.NEW_GAME, Command.START, Command.YES)
                        .table().stage());
        phone = phone.relaunch().act(Command.CONTINUE, Command.END_GAME,
                Command.YES);
        assertEquals(List.of(),
                ((View.Start) phone.controller().view()).saved());
    }

    @Test
    void aLaterGameThatCannotGoOnIsNamedBesideTheOneOffered() {
        FakeFrontEnd front =
                started(Style.FULL_SCREEN, greed("zilch"), "coward");
        front.storage().put(front.storage().latest().replace("player coward",
                "player steady"));
        front.storage().put("dice-record 1\n");
        View.Start start = (View.Start) front.relaunch().controller().view();
        assertEquals(List.of("Zilch, to 10,000", "Ann 0", "Coward 0"),
                start.saved());
        assertTrue(
                start.remarks().toString()
                        .matches(".*cut off.*'steady'.*--plugin.*"),
                start.remarks()::toString);
    }

    @Test
    void aPhoneOffersNoGameThatItCannotShow() {
        FakeFrontEnd phone = new FakeFrontEnd(Style.KEYPAD);
        phone.storage()
                .put(started(Style.LINES, NewDiceRules.STANDARD, "coward")
                        .storage().latest());
        assertEquals(List.of("It is not a game for the phone."),
                ((View.Start) phone.relaunch().controller().view()).remarks());
    }

    @Test
    void resumingSaysThatRollsHaveBeenChanged() {
        FakeFrontEnd front =
                started(Style.FULL_SCREEN, greed("zilch"), "coward")
                        .act(Command.ROLL);
        assertFalse(front.relaunch().act(Command.CONTINUE).log()
                .contains("changed"));
        front.storage().put(front.storage().latest().replaceAll("roll .*",
                "roll 1 1 1 1 1 1"));
        assertTrue(front.relaunch().act(Command.CONTINUE).log()
                .endsWith("not those of its seed."));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"FULL_SCREEN, 1, 3000", "KEYPAD, 2, 1500", "PIPE, 3, 3000"})
    void noRunOfActionsWedgesIt(Style style, long seed, int actions) {
        FakeFrontEnd front = new FakeFrontEnd(style)
                .act(new Action.UseRules(greed("facebook target=600")));
        Chance chance = new SplitMix64(seed);
        Set<Class<?>> pages = new HashSet<>();
        for (int i = 0; i < Fixtures.size(actions / 2, actions); i++) {
            int die = chance.below(Byte.SIZE);
            List<Action> all = new ArrayList<>(List.of(Command.values()));
            all.addAll(List.of(new Action.ToggleDie(die),
                    new Action.KeepFace(die), new Action.Enter("1" + die),
                    new Action.Enter("bank")));
            front.controller().act(all.get(chance.below(all.size())));
            for (int steps = chance.below(Byte.SIZE); steps > 0; steps--) {
                front.advance();
            }
            View view = front.controller().view();
            assertFalse(view instanceof View.Failed || view.offers().isEmpty(),
                    view::toString);
            pages.add(view.getClass());
        }
        assertTrue(
                pages.containsAll(List.of(TableView.class, View.Start.class,
                        View.Setup.class, View.Question.class)),
                pages::toString);
    }

    @Test
    void aGameThatAComputerStartedSetsUpItsPersonAgainstThatComputer() {
        FakeFrontEnd front = started(Style.BROWSER, greed("zilch"), "coward");
        front.storage().put(front.storage().latest()
                .replaceAll("(player human.*\n)(player coward.*\n)", "$2$1"));
        GameChoice next = front.relaunch().act(Command.CONTINUE).controller()
                .setup().choice();
        assertEquals("Ann [coward]", next.name() + " " + next.opponents());
    }

    @Test
    void aGameIsHeldOnlyWhileItIsOfferedOrPlayed() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.BROWSER, "basic", "bust");
        Controller controller = front.controller();
        controller.showSetup();
        assertEquals(0, front.storage().held());
        front.storage().put("damaged");
        controller.showStart();
        controller.showStart();
        assertEquals(1, front.storage().held());
        front.act(Command.NEW_GAME);
        assertEquals(0, front.storage().held());
        front.act(Command.BACK, Command.CONTINUE);
        assertEquals(1, front.storage().held());
        controller.close();
        assertEquals(0, front.storage().held());
    }

    @Test
    void aFinishedGameIsNeverOfferedAndItsEndNeedsNoQuestion() {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.LINES,
                "basic target=500", "111234; bank");
        front.storage().put(front.storage().latest());
        assertEquals(
                new View.Start(List.of(), List.of(),
                        List.of(new Offer(Command.NEW_GAME, "New game"))),
                front.act(Command.END_GAME, Command.CONTINUE).controller()
                        .view());
        assertEquals(List.of(), front.storage().unfinished());
    }

    @Test
    void aGameThatCannotStartSaysWhy() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        assertEquals(Optional.empty(), front.controller().lastChoice());
        GameChoice choice = front.controller().setup().choice();
        assertEquals(Optional.of(choice),
                front.act(Command.START).controller().lastChoice());
        front.controller().showSetup();
        front.controller().setup().adopt(new GameChoice(choice.rules(), " ",
                choice.opponents(), Rolls.SEEDED, choice.assistance()));
        assertTrue(((View.Failed) front.act(Command.START).controller().view())
                .reason().contains("name"));
    }

    @Test
    void aSolveEndsWithTheRulesThatItWasFor() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.holdSolves(true);
        front.start(greed("basic target=500"), "coward", Rolls.TYPED, false);
        assertTrue(front.isSolving());
        front.start(greed("basic rounds=2"), "coward", Rolls.TYPED, false);
        assertFalse(front.isSolving());
        front.start(greed("basic target=500"), "coward", Rolls.TYPED, false)
                .controller().close();
        assertFalse(front.isSolving());
    }

    @Test
    void anActionSaysWhetherItWasAccepted() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        Controller controller = front.controller();
        assertFalse(controller.act(new Action.FillRow(0, "Chess")));
        assertTrue(controller.act(new Action.FillRow(0, "Greed")));
        front.start(greed("basic target=500"), "coward", Rolls.TYPED, false);
        assertTrue(controller.act(new Action.Enter("122346")));
        assertTrue(controller.act(Command.END_GAME));
    }

    @Test
    void lotsAreStillDrawnAfterAGameHasBeenResumed() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.storage().rememberSetup("first -1\n");
        assertEquals(GameChoice.BY_LOT, front.act(Command.START).relaunch()
                .act(Command.CONTINUE).controller().setup().choice().first());
    }
}
