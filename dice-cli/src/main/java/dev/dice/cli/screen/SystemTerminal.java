package dev.dice.cli.screen;

import dev.dice.ai.jvm.Threads;
import dev.dice.cli.io.Failure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/**
 * The system terminal. Connecting to it takes about as long as reading the
 * options, so the two can run side by side.
 */
public final class SystemTerminal {
    static final Charset CHARSET =
            Charset.forName(System.getProperty("native.encoding"));

    private static final FutureTask<Terminal> TERMINAL =
            new FutureTask<>(new Callable<>() {
                // Not a lambda: the first of those costs the caller tens of
                // milliseconds.
                @Override
                public Terminal call() throws IOException {
                    // Paused, or on Windows it would take the keys of a game by
                    // lines.
                    return TerminalBuilder.builder().system(true).dumb(true)
                            .nativeSignals(false).encoding(CHARSET)
                            .graphemeCluster(false).paused(true).build();
                }
            });

    private SystemTerminal() {
    }

    /**
     * Starts connecting in the background. That changes nothing about the
     * terminal yet.
     */
    public static void start() {
        Threads.daemon(TERMINAL, "dice-terminal").start();
    }

    static Terminal get() {
        TERMINAL.run();
        try {
            return TERMINAL.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new Failure("Cannot use the terminal (" + e.getMessage()
                    + "); try --plain.", e);
        }
    }
}
