package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.help.ScoringTable;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays both games to the end on each size of screen. Every frame is checked
 * for clipped and overlapping text.
 */
class WholeGamesIT extends PhoneTestCase {
    /** A short run takes the largest and the smallest. */
    static Stream<String> sizes() {
        final int all = 4;
        return Stream.of("240x389", "128x160", "240x320", "176x208")
                .limit(Fixtures.size(2, all));
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void greedWithFourPlayers(String size) throws Exception {
        Phone phone = start(size, seedFor("152234")).shoot("01-title")
                .press(FOUR_PLAYERS).shoot("02-setup").press("F")
                .shoot("03-ready").press(".").shoot("04-opening").press("F")
                .shoot("05-choose");
        phone.press("DRRF").shoot("06-refused").press("9").await("to win");
        phone.shoot("07-hint").press("*").shoot("08-aside").press("#")
                .shoot("09-menu").press("DF").shoot("10-help").press("F")
                .expect("Help 2/").press("##");
        playUntil(phone, "* Skip");
        phone.shoot("11-turn-over").await("Gambler keeps");
        phone.shoot("12-computer");
        playUntil(phone, "your turn");
        phone.shoot("13-next-turn");
        playUntil(phone, " wins with ");
        phone.shoot("14-won").press("*.").expect("your turn");
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void everyLineOfTheSetUpIsExplained(String size) throws Exception {
        start(size, 1).press(FOUR_PLAYERS + "D").expect("then bank or roll on.")
                .shoot("setup-game").press("DRRRRRR").expect("kingdom-come")
                .expect("with ordinary dice.").press("D")
                .expect("The winning score.").press("D")
                .expect("How many you play against.").press("DLL")
                .expect("max-score").expect("from each turn.")
                .shoot("setup-long").press("UUUUR").expect("A New Dice Game")
                .expect("the other their sides.").shoot("new-dice-0");
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void aNewDiceGame(String size) throws Exception {
        Phone phone = start(size, 1).press("FRDDLLLUF.")
                .expect("How many dice (1 to 20)?").shoot("new-dice-1")
                .press("21F").expect("Pick 1 to 20 dice").press("20F");
        playUntil(phone, "How many sides");
        phone.shoot("new-dice-2").press("*");
        playUntil(phone, "How many dice");
        phone.shoot("new-dice-3");
        playUntil(phone, " wins with ");
        phone.shoot("new-dice-4").press("0").expect("* Start");
    }

    @ParameterizedTest
    @MethodSource("dev.dice.core.fixtures.Fixtures#presets")
    void everyPresetAndItsHelpFitTheSmallestScreen(Preset preset)
            throws Exception {
        Phone phone = start("128x160", 1)
                .press("FD" + "R".repeat(preset.ordinal()) + "9")
                .expect("What scores");
        StringBuilder help = new StringBuilder();
        do {
            help.append(
                    phone.screen().text().replaceAll(".*?Help \\d+/\\d+", ""));
        } while (!phone.press("*").screen().shows("Help 1/"));
        for (ScoringTable.Row row : ScoringTable
                .rows(preset.rules().scoring())) {
            assertTrue(help.indexOf(row.label() + " " + row.points()) >= 0,
                    row + " is not in " + help);
        }
        for (String paragraph : preset.rules().explainPlay()) {
            assertTrue(help.indexOf(paragraph) >= 0,
                    paragraph + " is not in " + help);
        }
        phone.press("#DD" + "R".repeat(preset.ordinal() % 2 + 1) + "F.")
                .expect(preset.rules().rounds() > 0 ? "1 of 10"
                        : "To " + Text.number(preset.rules().target()));
        playUntil(phone, " wins with ");
    }
}
