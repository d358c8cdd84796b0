package dev.dice.app.history;

import dev.dice.core.text.Text;

/**
 * A game or a pad as the browser stores it, and so as an export holds it: a
 * line that says whether it is open and when it was played, then its record.
 *
 * @param text all of that
 */
public record StoredGame(String text) {
    /** What its key starts with. */
    public static final String KEY = "game:";

    /** Starts the text of a game that may go on. */
    private static final String OPEN = "open";

    /** Starts the text of any other. */
    private static final String DONE = "done";

    /** Takes whether it may go on, when it was played last, and its record. */
    public static StoredGame of(boolean open, long played, String record) {
        return new StoredGame(
                (open ? OPEN : DONE) + " " + played + "\n" + record);
    }

    /** Tells whether it is neither finished nor given up. */
    public boolean isOpen() {
        return !Text.firstWord(firstLine()).equals(DONE);
    }

    /** Returns its record's text, whether or not that can be read. */
    public String record() {
        return !isOpen() || Text.firstWord(firstLine()).equals(OPEN)
                ? text.substring(text.indexOf('\n') + 1) : text;
    }

    /**
     * Returns when it was played last, in milliseconds since 1970; 0 if that
     * is damaged.
     */
    public long played() {
        try {
            return Text.parseNumber(Text.afterFirstWord(firstLine()));
        } catch (IllegalArgumentException e) {
            return 0;
        }
    }

    private String firstLine() {
        return Text.plainSpaces(
                text.substring(0, Math.max(0, text.indexOf('\n'))));
    }

    boolean isSound() {
        try {
            GameSummary.read(record());
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Tells whether it has every step of another, and perhaps more. */
    boolean continues(StoredGame other) {
        int end = other.record().lastIndexOf("\nend");
        return end > 0 && record().startsWith(other.record().substring(0, end));
    }
}
