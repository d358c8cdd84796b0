package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedState;

/**
 * Knows what a turn's endings are worth: by a solved table, by estimate, or in
 * points. Thread-safe.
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
