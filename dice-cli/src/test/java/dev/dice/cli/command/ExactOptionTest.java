package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactOptionTest extends CommandTest {
    /** Counts as slow, and takes a second. */
    private static final String SLOW =
            " --rules basic --target 3100 --set dice=5 --set wipe=on";
    private static final String ADVISE = "advise 1 2 3 4 6" + SLOW;
    private static final String PLAY = "play --vs expert --seed 5" + SLOW;
    private static final String ARENA =
            "arena expert clever --games 50 --seed 1" + SLOW;

    private long arenaTurns(String more) {
        return run(ARENA + " --json" + more).json().get("turns").getAsLong();
    }

    @Test
    void aSlowSolveRunsOnlyWhenAskedAndThenServesAllButTheArena() {
        assertTrue(run(ADVISE).ok().contains("add --exact"));
        String hints = run(PLAY, "hint\nhint\n").ok();
        assertTrue(hints.contains(": about "), hints);
        assertEquals(1,
                hints.lines().filter(line -> line.contains("--exact")).count(),
                hints);
        assertTrue(run("review").ok().contains("add --exact"));
        assertTrue(run(ARENA).ok().contains("add --exact"));
        long estimated = arenaTurns("");
        assertFalse(Files.exists(home().resolve("cache")));

        assertTrue(run("review --exact --json").json().get("exact")
                .getAsBoolean());
        for (String out : List.of(run(ADVISE).ok(), run(PLAY, "hint\n").ok(),
                run("review").ok(), run(ARENA + " --exact").ok())) {
            assertFalse(out.contains("about ") || out.contains("--exact"), out);
        }
        assertEquals(estimated, arenaTurns(""));
    }

    @ParameterizedTest
    @CsvSource({ "play --vs clever --seed 5",
            "arena expert clever --games 2"})
    void eachCommandWaitsForIt(String command) {
        String out = run(command + SLOW + " --exact", "hint\n").ok();
        assertFalse(out.contains("about "), out);
        assertTrue(Files.exists(home().resolve("cache")));
    }

    @ParameterizedTest
    @CsvSource({"advise 1 2 3 4 6 6", "play --vs clever --seed 5",
            "arena expert clever --games 2"})
    void rulesThatCannotBeSolvedGoOnWithEstimates(String command) {
        Run run = run(command + " --target 1000 --set piggyback=on --exact");
        assertFalse(run.ok().contains("add --exact"));
        assertEquals(
                "A game with piggyback is not solved exactly. Going on with "
                        + "estimates.\n",
                run.err());
    }
}
