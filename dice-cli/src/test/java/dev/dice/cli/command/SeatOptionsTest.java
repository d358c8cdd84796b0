package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatOptionsTest extends CommandTest {

    private static final String ALONE =
            "play --rules farkle-ten --vs none --seed 3";

    @ParameterizedTest
    @CsvSource(delimiter = ';',
            value = {"''; Ada 0 | Clever 0 | Random 0",
                    "--first clever; Clever 0 | Random 0 | Ada 0",
                    "--first Random; Random 0 | Ada 0 | Clever 0",
                    "--first ADA; Ada 0 | Clever 0 | Random 0"})
    void theSeatsTurnToTheStarterAndTheSameOptionsResume(String first,
            String seats) throws IOException {
        String options = (" --seed 1 --name Ada --vs clever,random " + first)
                .stripTrailing();
        assertTrue(run("play --save ~/game" + options).ok()
                .contains("Scores: " + seats));
        assertTrue(Files.readString(home().resolve("game"))
                .startsWith("dice-record 1"));
        run("play --resume ~/game" + options).ok();
    }

    @Test
    void aDrawFollowsTheSeed() {
        Set<String> starts = new HashSet<>();
        for (String seed : "1 2 3 4 5 6".split(" ")) {
            String command = "play --vs human:Bo --first random --seed " + seed;
            String start = run(command).ok().lines().toList().get(2);
            assertEquals(start, run(command).ok().lines().toList().get(2));
            starts.add(start);
        }
        assertEquals(
                Set.of("Scores: Player 0 | Bo 0", "Scores: Bo 0 | Player 0"),
                starts);
    }

    @Test
    void wrongSeatsAreRefusedWithTheirCause() {
        run("play --first Cy").refuses("takes Player, Clever or random");
        run("play --vs none").refuses("fixed rounds");
        run("play --save ~/game").ok();
        run("play --resume ~/game --first clever").refuses("keeps its own");
    }

    @Test
    void oneCanPlayRoundsAloneWithAdviceInPoints() {
        final int lines = 99;
        String game =
                run(ALONE + " --tutor", "hint\n" + "bank\n".repeat(lines)).ok()
                        + run("review").ok();
        assertTrue(game.contains("Round 10 of 10.")
                && game.contains("points on average")
                && game.contains("Player wins with"), game);
        assertFalse(game.contains("to win"), game);
    }

    @Test
    void aGameByLinesStopsAtAnOffer() {
        String game = run("play --manual-dice --vs human:Bo --set piggyback=on",
                "111234\nbank\nt\n123\nbank\nfresh\n").ok();
        assertTrue(game.contains(
                "Type take or fresh.\nBo takes over 1,000 with 3 dice.")
                && game.contains(
                        "Player starts afresh.\nRoll 6 dice for Player."),
                game);
    }

    @Test
    void aThresholdPlayerPlaysAndIsResumed() {
        run("play --save ~/game --seed 1 --vs BANK_350").ok();
        assertTrue(run("play --resume ~/game --vs bank-350", "bank\nbank\n")
                .ok().contains("Bank-350 rolls"));
        run("play --vs bank-300-400").refuses("has 2 thresholds");
    }
}
