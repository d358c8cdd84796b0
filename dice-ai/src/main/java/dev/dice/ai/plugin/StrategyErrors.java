package dev.dice.ai.plugin;

import java.util.Arrays;
import java.util.Optional;

/** Describes what a strategy threw, for its author. */
public final class StrategyErrors {
    private StrategyErrors() {
    }

    /**
     * Returns the throwable and the innermost place outside the JDK and the
     * engine.
     */
    public static String of(Throwable thrown) {
        return thrown + origin(thrown).map(frame -> " (" + frame.getFileName()
                + ":" + frame.getLineNumber() + ")").orElse("");
    }

    /** Returns that place. */
    public static Optional<StackTraceElement> origin(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName()
                        .matches("(java|jdk|dev\\.dice\\.core)\\..*"))
                .findFirst();
    }
}
