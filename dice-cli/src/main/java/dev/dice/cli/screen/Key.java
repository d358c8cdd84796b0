package dev.dice.cli.screen;

/**
 * A key press.
 *
 * @param kind which special key, if any
 * @param letter the character typed, in lower case
 */
record Key(Kind kind, char letter) {
    enum Kind {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        ERASE,
        ESCAPE,
        LETTER,
        OTHER,

        /** No key came in time. */
        NONE
    }

    static Key of(Kind kind) {
        return new Key(kind, '\0');
    }

    boolean is(Kind wanted) {
        return kind == wanted;
    }

    boolean is(char wanted) {
        return letter == wanted;
    }

    boolean isDigit() {
        return letter >= '0' && letter <= '9';
    }
}
