package dev.dice.ai.greed;

import dev.dice.core.Chance;
import dev.dice.core.greed.GreedState;

/** Decides whether to stop, when both banking and rolling on make sense. */
@FunctionalInterface
interface Nerve {
    boolean banks(GreedState state, int points, int diceLeft, Chance chance);
}
