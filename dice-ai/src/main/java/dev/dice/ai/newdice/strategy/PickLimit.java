package dev.dice.ai.newdice.strategy;

/**
 * How far the simple players go in A New Dice Game, and up to which limit
 * every pick is weighed.
 */
public final class PickLimit {
    /** The highest limit that is used as it stands. */
    public static final int MAX_EXACT = 50;
    private static final int BEYOND_EXACT = 20;

    private PickLimit() {
    }

    /**
     * Returns the limit on dice or sides that the simple players use in place
     * of the rules' own.
     */
    public static int of(int limit) {
        return limit <= MAX_EXACT ? limit : BEYOND_EXACT;
    }
}
