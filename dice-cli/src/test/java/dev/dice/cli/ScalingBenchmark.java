package dev.dice.cli;

import dev.dice.core.fixtures.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints what a pad, a history and a record cost at their usual size, and at
 * ten times that. It asserts no time: {@code ./bench scaling}.
 */
class ScalingBenchmark {
    private static final int[] TIMES = {1, 10};
    private static final int USUAL_TURNS = 60;
    private static final int USUAL_GAMES = 30;
    private static final int RUNS = 3;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final String PAD =
            "pad --rules basic --target 1000000 Ada Bo Cy";

    @TempDir
    private Path folder;

    /** Prepares an empty home, and returns the work to be timed there. */
    private interface Work {
        Runnable in(Path home, int size) throws IOException;
    }

    /** The least of a few runs, the first of which also warms the JVM up. */
    private void print(String what, int usual, Work work) throws IOException {
        StringBuilder row = new StringBuilder("| " + what + " | " + usual);
        for (int times : TIMES) {
            long least = Long.MAX_VALUE;
            for (int run = 0; run < RUNS; run++) {
                Runnable timed = work.in(
                        Files.createTempDirectory(folder, ""), usual * times);
                long start = System.nanoTime();
                timed.run();
                least = Math.min(least, System.nanoTime() - start);
            }
            row.append(" | ").append(Math.round(least / NANOS_PER_MILLI));
        }
        System.out.println(row + " |");
    }

    private static Runnable command(Path home, String line, String input) {
        return () -> Run.of(home, line, input).ok();
    }

    @Test
    void printTimes() throws IOException {
        print("Typing a pad's turns", USUAL_TURNS, (home, turns) -> command(
                home, PAD, "350\nbust\n".repeat(turns / 2)));
        print("Resuming a pad, with a correction and an undo", USUAL_TURNS,
                (home, turns) -> {
                    Files.writeString(home.resolve("a"), Samples.pad(turns));
                    return command(home, "pad --resume ~/a",
                            "fix 1 Ada 500\nundo\n");
                });
        print("Reviewing a record's turns", USUAL_TURNS, (home, turns) -> {
            Files.writeString(home.resolve("a"), Samples.game(turns, 1));
            return command(home, "review ~/a", "");
        });
        print("Listing a history's games, unread", USUAL_GAMES,
                (home, games) -> {
                    store(home, games);
                    return command(home, "history --all", "");
                });
        print("Exporting and importing them", USUAL_GAMES, (home, games) -> {
            store(home, games);
            return () -> {
                Run.of(home, "history --export ~/a", "").ok();
                Run.of(home.resolve("new"),
                        "history --import " + home.resolve("a"), "").ok();
            };
        });
    }

    private static void store(Path home, int games) throws IOException {
        Path saved = Files.createDirectory(home.resolve("games"));
        for (int game = 0; game < games; game++) {
            Files.writeString(saved.resolve(game + ".dice"),
                    Samples.game(USUAL_TURNS, game));
        }
    }
}
