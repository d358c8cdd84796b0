package dev.dice.ai.plugin;

import java.util.Arrays;
import java.util.Optional;

/** Describes what a strategy threw, for its author. */
public final class StrategyErrors {
    private StrategyErrors() {
    }

    /** Returns the throwable and the line of source that it came from. */
    public static String of(Throwable thrown) {
        return thrown instanceof ProviderException ? thrown.getMessage()
                : thrown + origin(thrown.getStackTrace())
                        .map(StrategyErrors::line).orElse("");
    }

    /** Returns the innermost call outside the JDK and the engine. */
    public static Optional<StackTraceElement>
            origin(StackTraceElement[] calls) {
        return Arrays.stream(calls)
                .filter(call -> !call.getClassName()
                        .matches("(java|jdk|sun|dev\\.dice\\.core)\\..*"))
                .findFirst();
    }

    /**
     * Returns a space and a call's file and line in brackets, or nothing if it
     * was compiled without them.
     */
    public static String line(StackTraceElement call) {
        return call.getFileName() == null || call.getLineNumber() < 0 ? ""
                : " (" + call.getFileName() + ":" + call.getLineNumber() + ")";
    }
}
