package dev.dice.app.platform;

/** The kinds of front end, as far as they change what the controller does. */
public enum Style {
    /** A screen and a keyboard. */
    FULL_SCREEN,
    /** A small screen and a keypad: fewer choices, and smaller games. */
    KEYPAD,
    /**
     * A web page, tapped or typed at. Its solves are slow, and its users
     * expect to take a move back.
     */
    BROWSER,
    /** Lines of text, read and typed by a person. */
    LINES,
    /** Lines of text, to and from a program or a file. */
    PIPE;

    /**
     * Tells whether steps must be spaced out and waited for, since each
     * replaces the last in view.
     */
    public boolean isScreen() {
        return this != LINES && this != PIPE;
    }

    /** Tells whether anyone is there to answer a question. */
    public boolean canAsk() {
        return this != PIPE;
    }
}
