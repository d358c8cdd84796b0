package dev.dice.core.newdice;

import dev.dice.core.StrategyProvider;

/**
 * A named strategy for A New Dice Game. List an implementation as a service of
 * this interface and the command line finds it.
 */
public interface NewDiceProvider
        extends StrategyProvider<NewDiceRules, NewDiceState, Pick> {
}
