package dev.dice.core.text;

/**
 * Goes through the lines of a game's record or a pad's, passing over blank ones
 * and comments. After any refusal, {@link #number} is the line at fault.
 */
public final class Lines {
    /** The last line of a whole record. */
    public static final String END = "end";

    /** Room for the largest legal roll, with spare spaces. */
    private static final int MAX_LENGTH = 200_000;

    private final String text;
    private int at;
    private int number;
    private String current = "";

    /** Starts before the first line. */
    public Lines(String text) {
        this.text = text;
    }

    /** Returns the current line, trimmed; an empty one past the last. */
    public String current() {
        return current;
    }

    /** Returns the current line's number, from 1. */
    public int number() {
        return Math.max(1, number);
    }

    /**
     * Moves on, and tells whether there was another line.
     *
     * @throws IllegalArgumentException if that is too long
     */
    public boolean advance() {
        current = "";
        while (current.length() == 0 && at < text.length()) {
            int end = at;
            while (end < text.length() && text.charAt(end) != '\n'
                    && text.charAt(end) != '\r') {
                end++;
            }
            number++;
            if (end - at > MAX_LENGTH) {
                throw new IllegalArgumentException("A line has at most "
                        + Text.number(MAX_LENGTH) + " characters.");
            }
            String line = tidy(text.substring(at, end));
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
            current = line.startsWith("#") ? "" : line;
        }
        return current.length() > 0;
    }

    /**
     * A name, between its quotes, stays as it is. An editor may have curled
     * those.
     */
    private static String tidy(String line) {
        String straight = line.replace('\u201c', '"').replace('\u201d', '"');
        int open = straight.indexOf('"');
        int close = straight.lastIndexOf('"');
        return (open == close ? Text.plainSpaces(line)
                : Text.plainSpaces(line.substring(0, open)) + '"'
                        + line.substring(open + 1, close) + '"'
                        + Text.plainSpaces(line.substring(close + 1)))
                .trim();
    }

    /** Tells whether the current line starts with a word. */
    public boolean starts(String word) {
        return Text.firstWord(current).equals(word);
    }

    /** Returns the rest of the current line, which must start with a word. */
    public String expect(String word) {
        if (!starts(word)) {
            throw new IllegalArgumentException("Expected '" + word + "', not "
                    + Text.quote(current) + ".");
        }
        return Text.afterFirstWord(current);
    }

    /** Tells whether the current line is "end". */
    public boolean isEnd() {
        return current.length() == END.length() && starts(END);
    }

    /**
     * Looks ahead for the line "end", which must be the last. Readers do so
     * early, as a cut can leave a last line that merely looks wrong.
     */
    public void checkWhole() {
        int fromAt = at;
        int fromNumber = number;
        String from = current;
        while (!isEnd()) {
            if (!advance()) {
                throw new IllegalArgumentException("The record is cut off: its "
                        + "last line should be 'end'.");
            }
        }
        if (advance()) {
            throw new IllegalArgumentException(
                    "Nothing may follow the line 'end'.");
        }
        at = fromAt;
        number = fromNumber;
        current = from;
    }
}
