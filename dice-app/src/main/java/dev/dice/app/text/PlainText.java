package dev.dice.app.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What every front end asks of a text file, once it has decoded it. */
public final class PlainText {
    /** Ends the refusal of a file that was saved in another way. */
    public static final String SAVE_AGAIN = "; save it as plain text in UTF-8.";

    private PlainText() {
    }

    /**
     * Refuses a file that is not plain text in UTF-8.
     *
     * @param malformed whether the decoder met bytes that are not UTF-8
     */
    public static void check(String file, String text, boolean malformed) {
        // UTF-16 without its mark decodes, but to text full of zeros.
        if (malformed || text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    file + " is not UTF-8 text" + SAVE_AGAIN);
        }
        if (text.startsWith("{\\rtf")) {
            throw new IllegalArgumentException(
                    file + " is rich text (RTF)" + SAVE_AGAIN);
        }
    }

    /**
     * Refuses a file of too many bytes.
     *
     * @param limit the limit in words, such as "A rule file has at most 64
     * KB"
     */
    public static void checkSize(String file, long bytes, int maxBytes,
            String limit) {
        if (bytes > maxBytes) {
            throw new IllegalArgumentException(
                    file + " is too large. " + limit + ".");
        }
    }

    /**
     * Hands over each line, whatever system ended it. A list of a large file's
     * lines would not fit a small heap.
     */
    public static void eachLine(String text, Consumer<String> reader) {
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : '\n';
            if ((c == '\n' || c == '\r') && at >= start) {
                reader.accept(text.substring(start, at));
                start = at + (text.startsWith("\r\n", at) ? 2 : 1);
            }
        }
    }

    /** Returns a short text's lines. */
    public static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        eachLine(text, lines::add);
        return lines;
    }
}
