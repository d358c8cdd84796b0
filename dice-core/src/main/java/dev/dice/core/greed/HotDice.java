package dev.dice.core.greed;

import dev.dice.core.text.Text;

/** Whether a player who keeps the last dice must roll on. */
public enum HotDice {
    /** The player may bank or roll all the dice again. */
    OPTIONAL,

    /** Such a keep cannot be banked, even to win; a smaller keep can. */
    FORCED,

    /**
     * If all the dice of a roll can be kept, they must be, and then be
     * rolled.
     */
    STRICT;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
