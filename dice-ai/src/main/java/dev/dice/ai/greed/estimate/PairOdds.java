package dev.dice.ai.greed.estimate;

import dev.dice.core.greed.GreedState;

/**
 * Knows how two players would fare if they were alone in the game.
 * Immutable.
 */
interface PairOdds {
    /**
     * Returns the log-odds that one seat beats another that plays after it, in
     * a state between turns.
     */
    double logOdds(GreedState state, int first, int second);
}
