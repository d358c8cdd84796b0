package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** What happens when a player banks the target. */
public enum Ending {
    /** That player wins at once. */
    IMMEDIATE,

    /**
     * Every other player gets one more turn. The highest total wins; of equals,
     * the one reached first.
     */
    FINAL_ROUND;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
