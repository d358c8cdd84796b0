package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedState;

/**
 * Knows what the turns to come are worth, by a solved table or by estimate.
 * Thread-safe.
 */
public interface Outlook {
    /** Returns the stakes of the turn under way. */
    Stakes stakes(GreedState state);

    /**
     * Returns numbers that two states share only if their stakes are the
     * same.
     */
    int[] position(GreedState state);
}
