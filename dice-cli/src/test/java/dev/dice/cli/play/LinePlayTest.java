package dev.dice.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Main;
import dev.dice.cli.io.Host;
import dev.dice.core.greed.Preset;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinePlayTest extends CommandTest {
    private static final int LINES = 3000;
    private static final String SLIP =
            "play --manual-dice --rules basic --set ending=final-round "
                    + "--target 1000 --vs human:Bo";

    private static String lastLine(String text) {
        return text.lines().reduce((first, second) -> second).orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("dev.dice.core.fixtures.Fixtures#presets")
    void playsGreedToTheEndTheSameWayTwice(Preset preset) {
        String command =
                "play --seed 7 --vs random,coward,clever --rules " + preset
                        + (Boolean.getBoolean("long") ? "" : " --target 2000");
        String game = run(command, "bank\nroll\n".repeat(LINES)).ok();
        assertTrue(lastLine(game).contains(" wins "), lastLine(game));
        assertEquals(game,
                run(command, "BANK\r\n\r\n r \r\n".repeat(LINES)).ok());
    }

    @Test
    void playsANewDiceGameToTheEnd() {
        String game = run("play --game new-dice --seed 1 --name Åsa",
                "8\n".repeat(LINES)).ok();
        assertTrue(
                game.contains("Round 1: Åsa 0 | Clever 0\nÅsa, how many dice"));
        assertTrue(lastLine(game).contains(" wins "));
    }

    @Test
    void aWrongLineGetsItsReasonAndTheSameQuestion() {
        List<String> lines =
                run("play --game new-dice", "99999\nhelp\nrules\nquit\n5\n")
                        .ok().lines().toList();
        int refusal = lines.indexOf("Pick 1 to 10,000 dice, not 99,999.");
        assertEquals(lines.get(refusal - 1), lines.get(refusal + 1));
        assertTrue(lines.contains("The first to reach 100 wins."));
        assertFalse(lines.contains("Player picks 5 dice."));
    }

    @Test
    void hintsTutorsAndPlaysTheExpert() {
        String game = run("play --seed 2 --target 4000 --vs expert --tutor",
                "hint\nroll\n".repeat(LINES)).ok();
        assertTrue(game.contains("% to win, ")
                && game.contains("Tutor: better to "), game);
        assertTrue(lastLine(game).startsWith("Expert wins "));
    }

    @Test
    void keepsScoreForRealDiceAndUndoesASlip() {
        String game = run(
                "play --manual-dice --vs human:Bo,coward --target 1000 --seed "
                        + "1",
                "undo 12345 122334 bank undo undo hnit 223346 111234 bank"
                        .replace(' ', '\n'))
                .ok();
        for (String line : List.of("There is nothing to undo.",
                "Roll 6 dice, not 5.", "Did you mean 'hint'?",
                "Scores: Player 0 | Bo 1,000 | Coward 0", "no mistakes")) {
            assertTrue(game.contains(line), game);
        }
        assertEquals("Bo wins with 1,000!", lastLine(game));
        assertTrue(run("play", "undo\n").ok()
                .contains("Only a game with real dice"));
    }

    @Test
    void aBustNeedsNoFaces() {
        String game = run("play --manual-dice --vs human:Bo",
                "bust\n111234\nb\nscore\n").ok();
        assertTrue(game.contains(
                "stand in for that bust:\nPlayer rolls 2 2 3 3 4 4.\nBust!")
                && game.contains("\nPlayer 0 | Bo 1,000\n"), game);
    }

    @Test
    void theEntryThatEndsAGameCanBeUndoneAtOnceOrAfterResuming() {
        String mended = "undo\n111555\nbank\n";
        assertEquals("Bo wins with 1,500!",
                lastLine(run(SLIP, "111234\nbank\n223466\n\n" + mended).ok()));
        assertEquals("Player wins with 1,000!",
                lastLine(run(SLIP, "111234\nbank\n223466\n").ok()));
        assertEquals("Bo wins with 1,500!",
                lastLine(run("play --resume", mended).ok()));
    }

    @Test
    void aLastTurnsPromptsGiveTheTotalToBeat() {
        String game =
                run(SLIP, "111234\nbank\nbank\n111234\n1 1\nundo\nbank\n").ok();
        for (String line : List.of(
                "Last turn: beat 1,000, with a turn of 1,050 or more. Roll "
                        + "6 dice for Bo.",
                "Roll first, and type the faces of 6 dice.",
                "or more. Bo, best keep 1 1 1",
                "Bo keeps 1 1 for 200 and risks 200.", "1,000 only ties")) {
            assertTrue(game.contains(line), game);
        }
    }

    @Test
    void aPersonAtATerminalIsAskedBeforeALosingBank() {
        StringWriter out = new StringWriter();
        Main.run(
                new Host(
                        new StringReader(
                                "111234\nbank\n122334\nbank\nn\nbank\ny\n\n"),
                        new PrintWriter(out), new PrintWriter(out),
                        Map.of("DICE_HOME", home().toString()), true),
                SLIP.split(" "));
        assertTrue(out.toString().matches(
                "(?s).*does not beat 1,000.\\R[^\\n]*bank 100 anyway\\? "
                        + "Type yes or no.\\R[^\\n]*Bo, best keep.*Player "
                        + "wins.*or type undo.\\R"),
                out::toString);
    }

    @Test
    void aPersonResignsAndTheOthersPlayOn() {
        String game = run("play --seed 7 --target 1000 --vs coward,clever",
                " Resign \r\n").ok();
        assertTrue(game.contains("Player resigns.\n\n"
                + "Scores: Player 0 (resigned) | Coward 0 | Clever 0\n"), game);
        assertTrue(lastLine(game).matches("(Coward|Clever) wins .*"), game);
    }
}
