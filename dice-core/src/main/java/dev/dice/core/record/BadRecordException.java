package dev.dice.core.record;

/**
 * A text that is not a whole and possible game. The message gives the line and
 * the reason.
 */
public final class BadRecordException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int line;

    BadRecordException(int line, String reason) {
        super("Line " + line + ": " + reason);
        this.line = line;
    }

    /** Returns the number of the line at fault, from 1. */
    public int line() {
        return line;
    }
}
