package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.save.Saves;
import dev.dice.core.fixtures.Fixtures;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills games at random moments. {@code -Dkills=100} makes the long run. */
class KillIT {
    private static final int KILLS =
            Integer.getInteger("kills", Fixtures.size(1, 4));
    private static final int MAX_LINES = 300;
    private static final int MAX_NANOS = 2_000_000;
    private static final String MOVES = "bank\n".repeat(2000);

    @TempDir
    private Path folder;

    @Test
    void atMostTheMoveInProgressIsMissing() throws Exception {
        Random random = new Random(1);
        for (int seed = 0; seed < KILLS; seed++) {
            Path home = Files.createDirectory(folder.resolve("home" + seed));
            ProcessBuilder builder = new ProcessBuilder(Jar.JAVA, Jar.QUICK,
                    "-jar", Jar.PATH, "play", "--target", "20000", "--seed",
                    String.valueOf(seed)).redirectInput(
                            Files.writeString(home.resolve("moves"), MOVES)
                                    .toFile());
            builder.environment().put("DICE_HOME", home.toString());
            Process process = builder.start();
            BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
            List<String> shown = new ArrayList<>();
            for (int lines = 1 + random.nextInt(MAX_LINES); lines > 0;
                    lines--) {
                shown.add(out.readLine());
            }
            LockSupport.parkNanos(random.nextInt(MAX_NANOS));
            process.toHandle().destroyForcibly();
            process.waitFor();
            out.lines().forEach(shown::add);

            Path file = new Saves(home).last().orElseThrow();
            long steps = Files.readString(file).lines()
                    .filter(line -> line.matches("(roll|keep|bank) .*"))
                    .count();
            assertTrue(steps >= shown.stream()
                    .filter(line -> line.matches("\\w+ (rolls|keeps) .*"))
                    .count());
            Run.of(home, "play --resume", MOVES).ok();
            Run.of(home, "play --target 20000 --save ~/whole --seed " + seed,
                    MOVES).ok();
            assertEquals(Files.readString(home.resolve("whole")),
                    Files.readString(file));
        }
    }
}
