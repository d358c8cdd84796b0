package dev.dice.core.record;

import dev.dice.core.text.Text;

/** Goes through a text's lines, passing over blank ones and comments. */
final class Lines {
    /** Room for the largest legal roll, with spare spaces. */
    private static final int MAX_LENGTH = 200_000;

    private final String text;
    private int at;
    private int number;
    private String current;

    Lines(String text) {
        this.text = text;
        at = text.startsWith("\ufeff") ? 1 : 0;
        advance();
    }

    /** The current line, trimmed; null past the last. */
    String current() {
        return current;
    }

    void advance() {
        current = null;
        while (current == null && at < text.length()) {
            int end = at;
            while (end < text.length() && text.charAt(end) != '\n'
                    && text.charAt(end) != '\r') {
                end++;
            }
            number++;
            if (end - at > MAX_LENGTH) {
                throw fault("A line has at most " + Text.number(MAX_LENGTH)
                        + " characters.");
            }
            String line = tidy(text.substring(at, end));
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
            if (line.length() > 0 && line.charAt(0) != '#') {
                current = line;
            }
        }
    }

    /** A name, between its quotes, stays as it is. */
    private static String tidy(String line) {
        int open = line.indexOf('"');
        int close = line.lastIndexOf('"');
        return (open == close ? Text.plainSpaces(line)
                : Text.plainSpaces(line.substring(0, open))
                        + line.substring(open, close)
                        + Text.plainSpaces(line.substring(close)))
                .trim();
    }

    BadRecordException fault(String reason) {
        return new BadRecordException(Math.max(1, number), reason);
    }
}
