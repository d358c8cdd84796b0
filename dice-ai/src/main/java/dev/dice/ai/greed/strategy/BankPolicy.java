package dev.dice.ai.greed.strategy;

import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;

/**
 * When a simple player stops, and when it goes on from another's
 * turn.
 */
public interface BankPolicy {
    /**
     * Tells whether to bank a turn's points rather than roll the dice left,
     * when both make sense.
     */
    boolean banks(GreedState state, int points, int diceLeft, Chance chance);

    /** Tells whether to take over a banked turn. */
    boolean takesOver(Takeover offer, Chance chance);
}
