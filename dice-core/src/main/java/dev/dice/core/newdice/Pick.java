package dev.dice.core.newdice;

import dev.dice.core.IllegalMoveException;
import dev.dice.core.Refusal;

/**
 * A decision in A New Dice Game.
 *
 * @param number the number of dice or of sides, whichever is due
 */
public record Pick(int number) {
    /** Refuses a number below 1. */
    public Pick {
        if (number < 1) {
            throw IllegalMoveException.of(new Refusal.PickNotPositive(number));
        }
    }

    @Override
    public String toString() {
        return "pick " + number;
    }
}
