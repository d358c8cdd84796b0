package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** What happens when a player banks the target. */
public enum Ending {
    /** That player wins at once. */
    IMMEDIATE,

    /**
     * Every other player gets one more turn. The highest total wins; of
     * equals, the one reached first.
     */
    FINAL_ROUND,

    /**
     * The seats that have not yet played in this round get their turn. The
     * winner is found as after a final round.
     */
    EQUAL_TURNS;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
