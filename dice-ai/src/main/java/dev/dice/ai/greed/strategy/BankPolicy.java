package dev.dice.ai.greed.strategy;

import dev.dice.core.Chance;
import dev.dice.core.greed.GreedState;

/** Decides whether to stop, when both banking and rolling on make sense. */
@FunctionalInterface
public interface BankPolicy {
    /** Tells whether to bank a turn's points rather than roll the dice left. */
    boolean banks(GreedState state, int points, int diceLeft, Chance chance);
}
