package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.core.greed.GreedState;

/** The tables behind an estimate. Thread-safe. */
interface EstimateTables {
    /** Builds those that every game needs, unless that is done. */
    void prepare(BuildProgress progress);

    /**
     * Returns the chances in a state between turns, counting seats from the
     * mover. The tables must be prepared.
     */
    double[] chances(GreedState state);
}
