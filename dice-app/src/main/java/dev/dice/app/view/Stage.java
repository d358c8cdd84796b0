package dev.dice.app.view;

/** What a table waits for. */
public enum Stage {
    /**
     * A person to start their turn, so that they can read the last one
     * first.
     */
    START_TURN,

    /** A person to take over the turn that was just banked, or start afresh. */
    OFFER,
    /** The faces of real dice. */
    ENTER_ROLL,
    /** A person's move. */
    CHOOSE,
    /** A yes or no to a move that looks like a slip. */
    CONFIRM,
    /** Only time: a roll or a computer's move is coming. */
    WATCH,
    /** Nothing: somebody has won. */
    OVER;

    /**
     * Tells whether a person is making up their mind, and so may want a
     * hint.
     */
    public boolean isDeciding() {
        return this == OFFER || this == CHOOSE || this == CONFIRM;
    }
}
