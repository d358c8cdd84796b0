package dev.dice.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a home of its own to run commands in. */
public abstract class CommandTest {
    @TempDir
    private Path home;

    /** Returns the folder that {@code ~} stands for in commands. */
    protected final Path home() {
        return home;
    }

    /** Runs a command with no input. */
    protected final Run run(String command) {
        return run(command, "");
    }

    /** Runs a command with some input. */
    protected final Run run(String command, String input) {
        return Run.of(home, command, input);
    }
}
