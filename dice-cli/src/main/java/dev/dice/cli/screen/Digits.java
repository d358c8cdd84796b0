package dev.dice.cli.screen;

/** A number being typed. */
final class Digits {
    private static final int MAX_LENGTH = 12;

    private final StringBuilder typed = new StringBuilder();

    /** Whether the number was offered, so that typing replaces it. */
    private boolean offered;

    void offer(int number) {
        take();
        typed.append(number);
        offered = true;
    }

    /** Takes a digit or a backspace; returns false for any other key. */
    boolean accept(Key key) {
        if (key.is(Key.Kind.ERASE)) {
            typed.setLength(Math.max(0, typed.length() - 1));
            return true;
        }
        // A sign or a point is kept, so that -5 and 2.5 are refused, not
        // misread.
        boolean part =
                key.isDigit() || key.is('-') || key.is('.') || key.is(',');
        if (part && offered) {
            take();
        }
        if (part && typed.length() < MAX_LENGTH) {
            typed.append(key.letter());
        }
        return part;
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

    @Override
    public String toString() {
        return typed + "_";
    }
}
