package dev.dice.cli.io;

import dev.dice.ai.plugin.StrategyErrors;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * While it is open, a plug-in that calls {@code System.exit} is named, and the
 * exit code is 1 whatever it asked for. A signal still ends the program as
 * usual. Close it before the program's own exit.
 */
public final class ExitGuard implements AutoCloseable {
    private final Thread hook;

    /**
     * Takes what must be done before the message, such as restoring the
     * terminal. Other shutdown hooks may not get to finish.
     */
    public ExitGuard(Host host, Runnable cleanUp) {
        hook = new Thread(() -> caller().ifPresent(call -> {
            try {
                cleanUp.run();
                host.warn("The plug-in " + call.getClassName()
                        + " ended the program with System.exit"
                        + StrategyErrors.line(call) + ".");
            } finally {
                Runtime.getRuntime().halt(1);
            }
        }), "dice-exit-guard");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /**
     * Java tells a hook nothing of why it runs, but the caller is still
     * waiting inside {@code exit}.
     */
    private static Optional<StackTraceElement> caller() {
        return Thread.getAllStackTraces().values().stream().filter(
                calls -> Arrays.stream(calls).anyMatch(ExitGuard::isExit))
                .findFirst().flatMap(StrategyErrors::origin);
    }

    private static boolean isExit(StackTraceElement call) {
        return call.getClassName().equals(Runtime.class.getName())
                && call.getMethodName().equals("exit");
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The program is ending already, and the hook has its say. This
            // thread waits, so that it reports nothing that the ending has
            // broken.
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
        }
    }
}
