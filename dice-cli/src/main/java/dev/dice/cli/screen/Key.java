package dev.dice.cli.screen;

/**
 * A key press, or a paste.
 *
 * @param kind which special key, if any
 * @param text the character typed or the text pasted; otherwise empty
 */
record Key(Kind kind, String text) {
    enum Kind {
        UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN, ENTER, ERASE, ESCAPE,
        CHARACTER, PASTE, REDRAW, SUSPEND,
        /** Ctrl-C, Ctrl-D, or the end of input. */
        QUIT,
        /** A key that means nothing here. */
        OTHER,
        /** No key came in time. */
        NONE
    }

    static Key of(Kind kind) {
        return new Key(kind, "");
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }

    /** In either letter case. */
    boolean is(char wanted) {
        return kind == Kind.CHARACTER
                && text.equalsIgnoreCase(String.valueOf(wanted));
    }

    boolean isDigit() {
        return kind == Kind.CHARACTER && text.matches("[0-9]");
    }

    boolean isFace() {
        return kind == Kind.CHARACTER && text.matches("[1-6]");
    }
}
