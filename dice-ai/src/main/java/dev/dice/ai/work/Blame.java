package dev.dice.ai.work;

import java.util.Arrays;

/** Describes what a strategy threw, for its author. */
public final class Blame {
    private Blame() {
    }

    /**
     * Returns the throwable and the innermost place outside the JDK and the
     * engine.
     */
    public static String of(Throwable thrown) {
        return thrown + Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName()
                        .matches("(java|jdk|dev\\.dice\\.core)\\..*"))
                .findFirst().map(frame -> " (" + frame.getFileName() + ":"
                        + frame.getLineNumber() + ")")
                .orElse("");
    }
}
