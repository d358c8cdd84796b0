package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Bots written as shell scripts, which note the processes that they start. */
public final class Scripts {
    /** Starts a child that would live on, and notes both. */
    private static final String START = """
            #!/bin/sh
            sleep 600 &
            echo $$ $! >> "$0.pids"
            """;

    /** Plays Greed with no opening or minimum. */
    public static final String BANKER = "while read r; do echo bank; done";

    private static final long DYING_SECONDS = 10;

    private Scripts() {
    }

    /** Writes the script {@code bot} into a folder. */
    public static Path write(Path folder, String body) throws IOException {
        Path script = Files.writeString(folder.resolve("bot"), START + body);
        assertTrue(script.toFile().setExecutable(true));
        return script;
    }

    /** Returns a line for each time that the script was started. */
    public static List<String> starts(Path folder) throws IOException {
        Path pids = folder.resolve("bot.pids");
        return Files.exists(pids) ? Files.readAllLines(pids) : List.of();
    }

    /** Checks that it was started, and that nothing of it still runs. */
    public static void checkAllEnded(Path folder) throws IOException {
        List<String> starts = starts(folder);
        assertFalse(starts.isEmpty());
        long deadline =
                System.nanoTime() + TimeUnit.SECONDS.toNanos(DYING_SECONDS);
        for (String pid : String.join(" ", starts).split(" ")) {
            // A zombie has no command.
            while (ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command()).isPresent()) {
                assertTrue(System.nanoTime() < deadline, pid + " still runs");
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            }
        }
    }
}
