package dev.dice.app.text;

import java.util.ArrayList;
import java.util.List;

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

    /** Splits a text at the line ends of any system. */
    public static List<String> lines(String text) {
        String ended = text.replace("\r\n", "\n").replace('\r', '\n') + "\n";
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < ended.length()) {
            int end = ended.indexOf('\n', start);
            lines.add(ended.substring(start, end));
            start = end + 1;
        }
        return lines;
    }
}
