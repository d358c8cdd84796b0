package dev.dice.ai.internal;

/**
 * Spaces out a computer's turn so that it can be followed, yet ends within ten
 * seconds however long it is.
 */
public final class Pace {
    /** The usual pause between steps, in milliseconds. */
    public static final int NORMAL = 900;

    /** Leaves room for thinking and drawing. */
    private static final int BUDGET = 8000;
    private static final int SHARE = 5;

    private Pace() {
    }

    /**
     * Returns the next pause: the usual one, or a fifth of the time left if
     * that is less.
     */
    public static long pause(int usual, long spentInTurn) {
        return Math.max(0, Math.min(usual, (BUDGET - spentInTurn) / SHARE));
    }
}
