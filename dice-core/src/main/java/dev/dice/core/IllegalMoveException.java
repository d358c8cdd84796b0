package dev.dice.core;

/**
 * A move or a roll that the rules forbid. The message is the reason, fit to
 * show a player.
 */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes the reason for the refusal. */
    public IllegalMoveException(String reason) {
        super(reason);
    }
}
