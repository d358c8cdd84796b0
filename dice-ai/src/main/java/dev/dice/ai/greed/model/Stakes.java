package dev.dice.ai.greed.model;

/** What the ways a turn can end are worth to its player. */
public interface Stakes {
    /** Returns the value of a bust. */
    double afterBust();

    /** Returns the value of banking so many units. */
    double afterBank(int units);

    /** Returns the least that may be banked. */
    int leastBank();

    /**
     * Returns the turn total that reaches the target. From there on, values are
     * chances that only rise.
     */
    int toTarget();
}
