package dev.dice.app.setup;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Seating;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.Stage;
import dev.dice.app.view.View;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SetupTest {
    private FakeFrontEnd front = new FakeFrontEnd(Style.FULL_SCREEN);

    private List<SetupRow> rows() {
        return ((View.Setup) front.controller().view()).rows();
    }

    private int row(String label) {
        return rows().stream().map(SetupRow::label).toList().indexOf(label);
    }

    private String values() {
        return rows().stream().map(SetupRow::value)
                .collect(Collectors.joining("|"));
    }

    private String change(String label, int direction) {
        front.act(new Action.ChangeRow(row(label), direction));
        return values();
    }

    private String fill(String label, String text) {
        front.act(new Action.FillRow(row(label), text));
        return ((View.Setup) front.controller().view()).problem();
    }

    @Test
    void aKeypadOffersOnlyWhatItsGameHas() {
        front = new FakeFrontEnd(Style.KEYPAD);
        assertEquals("Greed|koans|3,000|1|clever", change("Rules", -1));
        assertEquals("Greed|koans|3,000|1|max-score",
                change("Opponent", 1));
        assertEquals("Greed|koans|3,000|3|max-score|clever|clever",
                change("Opponents", -1));
        assertEquals("A New Dice Game|100|clever", change("Game", 1));
        assertEquals("A New Dice Game|90|clever", change("Play to", -1));
        assertEquals("Greed|koans|3,000|3|max-score|clever|clever",
                change("Game", 1));
    }

    @Test
    void opponentsGoFromWeakToStrongAndEachIsExplained() {
        List<String> seen = new ArrayList<>();
        do {
            change("Opponent", 1);
            SetupRow row = rows().get(row("Opponent"));
            seen.add(row.value() + " " + row.help().replaceAll("[:,].*", ""));
        } while (!values().contains("clever"));
        assertEquals(
                "[max-score Hard, card Very hard, expert Hardest, a person "
                        + "Another person, gambler Easiest, random Very easy, "
                        + "coward Easy, clever Medium]",
                seen.toString());
    }

    @Test
    void stepsATypedTargetToRoundNumbersAndRefusesABadValue() {
        assertEquals("", fill("Play to", "1,234"));
        assertTrue(change("Play to", -1).contains("|1,000|"));
        change("Play to", -1);
        assertTrue(change("Play to", -1).contains("|100,000|"));
        assertTrue(fill("Play to", "0").contains("from 1 to"));
        assertTrue(fill("Your name", "\u200b").contains("can be seen"));
    }

    @Test
    void everyChoiceIsRememberedAtTheNextLaunch() {
        front.act(new Action.UseRules(greed("zilch opening=500 target=2000")));
        fill("Your name", " Zo\u00eb: 1st ");
        change("Opponents", 1);
        while (row("Name 2") < 0) {
            change("Opponent 2", 1);
        }
        fill("Name 2", "Bo");
        change("Tutor", 1);
        change("Pace", 1);
        change("Dice", 1);
        assertEquals("Greed|greed||10,000|Zo\u00eb: 1st|2|clever|a "
                + "person|Bo|you|on|fast|real", change("Rules", 1));
        String chosen = values();
        front = front.act(Command.START).relaunch().act(Command.NEW_GAME);
        assertEquals(chosen, values());
        assertTrue(change("Rules", -1).startsWith("Greed|house rules||2,000|"));
    }

    @ParameterizedTest
    @CsvSource({
            "Greed;zilch;2;max-score;nobody;2 500;, "
                    + "'Greed|zilch|2,500|2|max-score|clever'",
            "A New Dice Game;random;???;, A New Dice Game|100|random",
            "rules new-dice scores=0 0;opponent;pace x;rolls typed;what;, "
                    + "'Greed|greed|10,000|1|clever'"})
    void readsWhatThePhoneStoredInTheFirstReleaseAndShrugsAtDamage(
            String stored, String values) {
        front = new FakeFrontEnd(Style.KEYPAD);
        front.storage().rememberSetup(stored.replace(';', '\n'));
        assertEquals(values, values());
    }

    @Tag("slow")
    @Test
    void noStoredTextKeepsAGameFromStarting() {
        Mutations texts = new Mutations(
                "rules zilch target=500 scores=0,0\nname Ada\nopponent "
                        + "human:Bo\nopponent coward\nrolls typed\ntutor "
                        + "on\npace 400\n",
                "Greed\nzilch\n1\nrandom\n2,500\n");
        for (int i = 0; i < Mutations.INPUTS / Byte.SIZE; i++) {
            String text = texts.next();
            Setup setup = SetupText.read(text, front.platform());
            GameChoice choice = setup.choice();
            assertEquals(choice, SetupText
                    .read(SetupText.write(setup), front.platform()).choice(),
                    text);
            assertDoesNotThrow(() -> Seating.seats(choice.name(),
                    choice.opponents(), choice.rules(),
                    front.platform().computers()),
                    text);
        }
    }

    @Test
    void aRowListsItsChoicesAndTakesOnlyThose() {
        front = new FakeFrontEnd(Style.BROWSER);
        assertTrue(rows().get(row("Rules")).choices()
                .contains(new SetupRow.Choice("kingdom-come", "Kingdom Come")));
        assertEquals("", fill("Rules", "kingdom-come")
                + fill("Opponent", "a person") + fill("Pace", "slow"));
        assertEquals("'8' is not on offer.", fill("Opponents", "8"));
        assertEquals("Greed|kingdom-come|4,000|Player|1|a person|Player "
                + "2|you|off|slow|on screen", values());
    }

    @Test
    void theTutorAndThePaceCanBeChangedDuringAGameAndAreRemembered() {
        front = new FakeFrontEnd(Style.BROWSER);
        fill("Dice", "real");
        fill("Play to", "2000");
        assertEquals("Greed, to 2,000, against Clever, with real dice",
                front.controller().setup().summary());
        Action tutorOn = new Action.FillRow(row("Tutor"), "on");
        assertEquals(Stage.CONFIRM, front.act(Command.START, tutorOn)
                .enter("111234; keep 1").table().stage());
        assertTrue(front.relaunch().controller().setup().choice().assistance()
                .tutor());
    }

    @ParameterizedTest
    @CsvSource({"700, 1, slow", "700, -1, instant"})
    void aPaceThatIsNotListedTurnsToEitherEnd(int millis, int direction,
            String pace) {
        GameChoice choice = front.controller().setup().choice();
        front.controller().setup()
                .adopt(new GameChoice(choice.rules(), choice.name(),
                        choice.opponents(), choice.rolls(),
                        new Assistance(false, millis)));
        change("Pace", direction);
        assertEquals(pace, rows().get(row("Pace")).value());
    }

    @Test
    void aResumedGameLeavesTheSetUpAlone() {
        front = new FakeFrontEnd(Style.BROWSER).start(Fixtures.greed("farkle"),
                "coward", Rolls.SEEDED, false).move();
        front.storage().rememberSetup("name Bo\n");
        front = front.relaunch().act(Command.CONTINUE);
        assertEquals("Ann", front.table().seats().get(0).name());
        assertEquals("Bo",
                front.relaunch().controller().setup().choice().name());
    }

    @ParameterizedTest
    @EnumSource(value = Style.class, names = {"FULL_SCREEN", "BROWSER"})
    void aThresholdPlayerIsResumedAndStaysOnOffer(Style style) {
        front = new FakeFrontEnd(style).start(Fixtures.greed("greed"),
                "bank-350", Rolls.SEEDED, false).move().move().move();
        front = front.relaunch().act(Command.CONTINUE).move().move();
        assertTrue(front.log().contains("Bank-350 rolls"), front::log);

        front = front.relaunch().act(Command.NEW_GAME);
        assertTrue(change("Opponent", -1).contains("|expert|"));
        assertTrue(change("Opponent", 1).contains("|bank-350|"));
    }

    @Test
    void aPaceFromAnOptionIsShownAsItIsAndTextRowsDoNotTurn() {
        front.storage().rememberSetup("pace 1234\n");
        String before = values();
        assertTrue(before.contains("|1,234 ms|"), before);
        assertEquals(before, change("Your name", 1));
    }

    @Test
    void aloneNobodyStartsAndTheHelpSaysWhatTheGameIs() {
        assertTrue(rows().get(row("Game")).help().startsWith("Farkle, Zilch"));
        fill("Rules", "farkle-ten");
        fill("Opponents", "none");
        assertEquals(-1, row("Who starts"));
        assertEquals("You play alone, for a high score.",
                rows().get(row("Opponents")).help());
    }

    @Test
    void whoStartsIsRememberedWithoutASavedGame() {
        fill("Who starts", "opponent");
        assertEquals(1,
                SetupText.read(SetupText.write(front.controller().setup()),
                        front.platform()).choice().first());
    }
}
