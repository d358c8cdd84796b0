package dev.dice.core;

/**
 * A banked turn that the next player may take over, under {@code piggyback}.
 *
 * @param points what would be at stake
 * @param dice how many would be rolled
 */
public record Takeover(int points, int dice) {
    /** How taking over is written, in play and in records. */
    public static final String TAKE = "take";

    /** How starting afresh is written. Rolling says the same. */
    public static final String FRESH = "fresh";
}
