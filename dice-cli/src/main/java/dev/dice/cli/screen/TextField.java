package dev.dice.cli.screen;

import dev.dice.app.text.Columns;
import dev.dice.core.text.Text;

/** A number, a name or a path being typed. */
final class TextField {
    private static final int MAX_LENGTH = 1000;

    private final StringBuilder typed = new StringBuilder();

    /** Whether the text was offered, so that typing replaces it. */
    private boolean offered;

    void offer(String text) {
        take();
        typed.append(text);
        offered = true;
    }

    /**
     * Takes a character, a backspace or a paste's first line; returns false
     * for any other key.
     */
    boolean accept(Key key) {
        if (key.is(Key.Kind.ERASE)) {
            offered = false;
            typed.setLength(typed.isEmpty() ? 0
                    : typed.offsetByCodePoints(typed.length(), -1));
            return true;
        }
        if (!key.is(Key.Kind.CHARACTER) && !key.is(Key.Kind.PASTE)) {
            return false;
        }
        if (offered) {
            take();
        }
        String more = Text.printable(key.text().lines().findFirst().orElse(""));
        typed.append(more, 0,
                Math.min(more.length(), MAX_LENGTH - typed.length()));
        return true;
    }

    /**
     * Takes only what numbers are made of. A sign or a point is kept, so that
     * -5 and 2.5 are refused, not misread.
     */
    boolean acceptNumbers(Key key) {
        return (key.is(Key.Kind.ERASE) || key.isDigit()
                || (key.is(Key.Kind.CHARACTER) && "-.,jJ".contains(key.text()))
                || (key.is(' ') && !isEmpty())) && accept(key);
    }

    boolean isEmpty() {
        return typed.isEmpty();
    }

    /** Returns what was typed, and starts afresh. */
    String take() {
        String text = typed.toString();
        typed.setLength(0);
        offered = false;
        return text;
    }

    /** The text and a cursor, or as much of their end as fits. */
    String show(int columns) {
        String text = typed + "_";
        int start = 0;
        while (Columns.of(text.substring(start)) > columns) {
            start = text.offsetByCodePoints(start, 1);
        }
        return text.substring(start);
    }
}
