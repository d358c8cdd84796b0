package dev.dice.core.greed;

import dev.dice.core.StrategyProvider;

/**
 * A named Greed strategy. List an implementation as a service of this interface
 * and the command line finds it.
 */
public interface GreedProvider
        extends StrategyProvider<GreedRules, GreedState, GreedMove> {
}
