package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.Objects;

/**
 * A decision in Greed. {@link Keep#andRoll()} and {@link Keep#andBank()} are
 * the short way to make one.
 *
 * @param keep the dice set aside
 * @param then what follows
 */
public record GreedMove(Keep keep, Then then) {
    /** What a player does after keeping dice. */
    public enum Then {
        /** Roll the other dice, or all again after hot dice. */
        ROLL,

        /** End the turn and add its points to the score. */
        BANK;

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    /** Refuses nulls. */
    public GreedMove {
        Objects.requireNonNull(keep);
        Objects.requireNonNull(then);
    }

    /** Tells whether the move ends the turn. */
    public boolean banks() {
        return then == Then.BANK;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GreedMove that && keep.equals(that.keep)
                && then == that.then;
    }

    /** The same in every run, as an enum's would not be. */
    @Override
    public int hashCode() {
        return 2 * keep.hashCode() + (banks() ? 1 : 0);
    }

    @Override
    public String toString() {
        return "keep " + keep + " and " + then;
    }
}
