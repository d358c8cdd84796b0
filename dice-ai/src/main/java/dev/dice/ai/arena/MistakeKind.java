package dev.dice.ai.arena;

import dev.dice.core.text.Text;

/** How a decision differs from the best one. */
public enum MistakeKind {
    /** Greed: it banks, and should roll on. */
    BANKS_TOO_SOON,

    /** Greed: it rolls on, and should bank. */
    ROLLS_TOO_LONG,

    /** Greed: it rightly banks, but with other dice than it should. */
    BANKS_WRONG_DICE,

    /** Greed: it rightly rolls on, but should keep fewer dice. */
    KEEPS_TOO_MANY,

    /** Greed: it rightly rolls on, but should keep more dice. */
    KEEPS_TOO_FEW,

    /** Greed: it rightly rolls on, but should keep as many other dice. */
    KEEPS_WRONG_DICE,

    /** Greed: it takes a turn over, and should start afresh. */
    TAKES_BAD_OFFER,

    /** Greed: it starts afresh, and should take the turn over. */
    PASSES_GOOD_OFFER,

    /** A New Dice Game: it should pick fewer dice. */
    TOO_MANY_DICE,

    /** A New Dice Game: it should pick more dice. */
    TOO_FEW_DICE,

    /** A New Dice Game: it should pick fewer sides. */
    TOO_MANY_SIDES,

    /** A New Dice Game: it should pick more sides. */
    TOO_FEW_SIDES;

    @Override
    public String toString() {
        return Text.key(name());
    }
}
