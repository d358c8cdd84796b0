package dev.dice.cli.io;

/** Something went wrong that is not the user's input; the message says what. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes a message fit for the user. */
    public Failure(String message, Throwable cause) {
        super(message, cause);
    }
}
