package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SolveCommandTest extends CommandTest {
    @Test
    void solvesAndCachesUnlessToldNotTo() {
        String solved = run(
                "solve --rules basic --target 2000 --json --no-cache --threads "
                        + "1")
                .ok();
        assertTrue(
                solved.matches(
                        "\\{\"firstPlayerWins\":0.57875941\\d+,\"exact\":true,"
                                + "\"winChances\":\\[0.578\\d+,0.421\\d+]}\n"),
                solved);
        assertFalse(Files.exists(home().resolve("cache")));
        assertEquals(solved,
                run("solve --rules basic --target 2000 --json").ok());
        assertTrue(Files.exists(home().resolve("cache")));
        assertTrue(run("solve --set piggyback=on").ok().contains("not exact"));
        run("solve --threads 0").refuses("1 to 256 threads");
    }

    @Test
    void anEstimateIsNeverACertainty() {
        String out =
                run("solve --target 1 --set piggyback=on --set nothing=500")
                        .ok();
        assertTrue(out.startsWith("The first player wins >99.9% of games."),
                out);
    }

    @Test
    void givesEachSeatsChance() {
        String command = "solve --target 1000 --players 3";
        assertTrue(
                run(command + " --json").ok().matches(".*false,\"winChances\":"
                        + "\\[0.[34]\\d+(,0.[23]\\d+){2}]}\n"));
        assertTrue(run(command).ok().contains("Seat 3 wins about 2"));
        run("solve --players 9").refuses("2 to 8 players");
        run("solve --rules farkle-ten --players 1").refuses("nobody to beat");
    }
}
