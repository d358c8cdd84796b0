package dev.dice.app.action;

/** The actions that need only a name, and so suit a key or a button. */
public enum Command implements Action {
    /** Goes on with the saved game that the start page offers. */
    CONTINUE,
    /** Opens the set-up. */
    NEW_GAME,
    /** Starts the game that the set-up describes. */
    START,
    /** Starts a turn, or rolls the dice that are not kept. */
    ROLL,
    /** Banks the dice that are kept. */
    BANK,

    /** Takes over the turn that is on offer. */
    TAKE,

    /** Turns it down, and starts afresh. */
    FRESH,
    /** Shows the best move, and chooses its dice. */
    HINT,
    /** Takes back the last entry in a game of real dice. */
    UNDO,
    /** Drops the pauses until a person is needed. */
    SKIP,
    /** Stops waiting for a solve, and uses estimates until it is done. */
    ESTIMATE,
    /** Starts a solve that is too slow to run unasked. Play goes on. */
    SOLVE,
    /** Gives that solve up. */
    STOP_SOLVING,
    /** Answers a question. */
    YES,
    /** Answers it the other way. */
    NO,
    /** Holds the game while the table is out of sight. */
    PAUSE,
    /** Lets it go on. */
    RESUME,
    /** Takes a person out of the game, after asking. Any others play on. */
    RESIGN,
    /** Gives the game up and removes its save, after asking. */
    END_GAME,
    /** Opens a finished game's review. */
    REVIEW,
    /** Starts another game like the last. */
    PLAY_AGAIN,
    /** Leaves a page for the one before. */
    BACK
}
