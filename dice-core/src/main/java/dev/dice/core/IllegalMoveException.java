package dev.dice.core;

/**
 * A move or a roll that the rules forbid. The message is the reason, fit to
 * show a player, and {@link #refusal()} is the same as a type.
 */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Null if the reason came in words, or after serialisation. */
    private final transient Refusal refusal;

    /** Takes the reason in words. */
    public IllegalMoveException(String reason) {
        super(reason);
        refusal = null;
    }

    private IllegalMoveException(Refusal refusal) {
        super(English.of(refusal));
        this.refusal = refusal;
    }

    /** Makes the exception for a typed reason. */
    public static IllegalMoveException of(Refusal refusal) {
        return new IllegalMoveException(refusal);
    }

    /** Returns the reason as a type. */
    public Refusal refusal() {
        return refusal == null ? new Refusal.Other(getMessage()) : refusal;
    }
}
