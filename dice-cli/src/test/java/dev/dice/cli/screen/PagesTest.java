package dev.dice.cli.screen;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.jvm.CachedSolver;
import dev.dice.ai.roster.Roster;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.solving.RosterComputers;
import dev.dice.app.view.Line;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.cli.play.TerminalSession;
import dev.dice.cli.save.Saves;
import dev.dice.core.Rules;
import dev.dice.core.record.Rolls;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Draws real games in the smallest window allowed. */
class PagesTest {
    private static final String WIDE = "\u9ab0".repeat(39);
    private static final Canvas SMALLEST = new Canvas(new Look(false, false),
            Screen.MIN_COLUMNS - 1, Screen.MIN_ROWS);

    @TempDir
    private Path home;
    private TerminalSession session;
    private final TablePage tablePage = new TablePage();

    @BeforeEach
    void open() {
        session = new TerminalSession(Style.FULL_SCREEN, new Saves(home),
                new RosterComputers(Roster.load(), false),
                new CachedSolver(1, null), 1);
    }

    @AfterEach
    void close() {
        session.close();
    }

    private static Key key(String name) {
        return name.length() == 1 ? new Key(Key.Kind.CHARACTER, name)
                : Key.of(Key.Kind.valueOf(name));
    }

    private static String checked(List<AttributedString> page) {
        String text = page.stream().map(AttributedString::toString)
                .collect(Collectors.joining("\n"));
        assertEquals(SMALLEST.rows(), page.size(), text);
        page.forEach(line -> assertTrue(line.columnLength() <= SMALLEST.width(),
                text));
        return text;
    }

    private TableView settle() {
        while (!(session.view() instanceof TableView table)
                || table.stage() == Stage.WATCH || table.waiting().isBusy()) {
            assertFalse(session.view() instanceof View.Failed);
            session.shown();
            session.advance(Long.MAX_VALUE);
        }
        return (TableView) session.view();
    }

    private void start(Rules<?, ?> rules, String name, String opponents,
            Rolls rolls) {
        session.controller().start(new GameChoice(rules, name,
                List.of(opponents.split(" ")), rolls, new Assistance(true, 0)));
    }

    /**
     * Presses keys, and checks that each page shows the end of all that the
     * table says.
     */
    private String press(String keys) {
        String text = "";
        for (String name : keys.split(" ")) {
            tablePage.press(settle(), key(name))
                    .ifPresent(session.controller()::act);
            TableView table = settle();
            text = checked(tablePage.draw(SMALLEST, table, ""));
            for (String said : Stream
                    .concat(Stream.of(table.goal(), table.prompt().text()),
                            table.notes().stream().map(Line::text))
                    .toList()) {
                assertTrue(
                        text.contains(
                                said.substring(said.lastIndexOf(' ') + 1)),
                        text);
            }
        }
        return text;
    }

    @ParameterizedTest
    @CsvSource({"farkle target=1500, coward random clever",
            "zilch target=1000, coward coward coward coward coward coward "
                    + "human"})
    void noLineOfGreedIsEverCut(String rules, String opponents) {
        start(greed(rules), WIDE, opponents.replace("coward", "coward:" + WIDE),
                Rolls.SEEDED);
        while (settle().stage() != Stage.OVER) {
            press("h ENTER h 1 b y ENTER y");
        }
        assertTrue(
                press("x").contains("P play again   N new set-up   R review"));
    }

    @ParameterizedTest
    @CsvSource({"2, 6", "3, 3", "9, 9 9 9 9 9", "9 9 9 9, 9 9 9 9 9"})
    void norOfANewDiceGame(String dice, String sides) {
        start(newDice("target=1000000000"), WIDE, "human:" + WIDE,
                Rolls.SEEDED);
        assertTrue(press(dice + " ENTER y " + sides + " ENTER y").matches(
                "(?s).* x [\\d,]+ = .* x [\\d,]+ = .*How many dice.*"));
    }

    @Test
    void realDiceAreTypedAndKeptByFaceOrByCursor() {
        start(greed("basic target=2000"), "Ann", "human:Bo", Rolls.TYPED);
        assertTrue(press("5 2 1 3 4 ENTER").contains("Roll 6 dice, not 5."));
        assertTrue(press("5 2 1 3 4 4 ENTER 1")
                .contains("> roll <    roll      KEEP      roll"));
        assertEquals(Optional.empty(), tablePage.press(settle(), key("7")));
        assertEquals(Optional.empty(), tablePage.press(settle(), key("0")));
        assertTrue(tablePage.press(settle(), key(" "))
                .map(session.controller()::act).orElseThrow());
        assertTrue(press("LEFT").matches(
                "(?s).*KEEP +roll +KEEP +roll +roll +> roll <.*Enter roll 4 "
                        + "dice   B bank 150   H hint   U undo.*"));
        assertTrue(press("ENTER y x")
                .matches("(?s).*lost +lost +BUST.*Bust! Ann loses 150.*"));
    }

    @Test
    void theSetUpTakesANameATargetAndARuleFileAndScrolls() throws Exception {
        SetupPage page = new SetupPage(session.controller());
        Function<String, String> press = keys -> {
            Stream.of(keys.split(" ")).forEach(
                    name -> page.press((View.Setup) session.view(), key(name)));
            return checked(page.draw(SMALLEST, (View.Setup) session.view(),
                    List.of()));
        };
        assertTrue(press.apply("DOWN DOWN q ENTER")
                .matches("(?s).*Rule file +q_.*Cannot read q.*"));
        press.apply("ERASE");
        page.press((View.Setup) session.view(), new Key(Key.Kind.PASTE, Files
                .writeString(home.resolve("a"), "opening = 750").toString()));
        assertTrue(press.apply("ENTER")
                .matches("(?s).*Rules +house rules.*Loaded '.*"));
        assertTrue(press.apply("UP 0 DOWN").contains("from 1 to"));
        assertTrue(press.apply("7 5 0 DOWN Q u i n n DOWN LEFT")
                .matches("(?s).*750.*Quinn.*< 7 >.*\\(more below\\).*"));
        assertTrue(press.apply("UP UP UP UP UP UP")
                .matches("(?s).*\\(more above\\).*> Dice.*real dice.*"));
    }
}
