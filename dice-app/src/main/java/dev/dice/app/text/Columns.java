package dev.dice.app.text;

/**
 * Measures text as a terminal draws it, where a Chinese character or an emoji
 * takes two columns. It errs on the wide side.
 */
public final class Columns {
    private static final String ELLIPSIS = "...";

    /** The first and last character of each block that has wide ones. */
    private static final String WIDE_BLOCKS =
            "\u1100\u115f\u231a\u23f3\u25fd\u27bf\u2b1b\u2b55"
                    + "\u2e80\ua97f\uac00\ud7a3\uf900\ufaff\ufe10\ufe6f"
                    + "\uff01\uff60\uffe0\uffe6";

    private Columns() {
    }

    /** Returns how many columns a text takes. */
    public static int of(String text) {
        int columns = 0;
        for (int i = 0; i < text.length(); i++) {
            columns += of(text.charAt(i));
        }
        return columns;
    }

    /**
     * Each half of a surrogate pair counts as one, which makes an emoji
     * two.
     */
    private static int of(char letter) {
        for (int i = 0;
                i < WIDE_BLOCKS.length() && letter >= WIDE_BLOCKS.charAt(i);
                i += 2) {
            if (letter <= WIDE_BLOCKS.charAt(i + 1)) {
                return 2;
            }
        }
        return 1;
    }

    /** Puts a text at the left of some columns, or overflows them. */
    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - of(text)));
    }

    /** Puts it at their right. */
    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - of(text))) + text;
    }

    /** Returns a text whole if it fits, or else its start and three dots. */
    public static String shorten(String text, int width) {
        return of(text) <= width ? text
                : text.substring(0,
                        endWithin(text, 0, width - ELLIPSIS.length()))
                        + ELLIPSIS;
    }

    /**
     * Returns the index after the last whole character that fits. The first
     * always does.
     */
    static int endWithin(String text, int start, int width) {
        int end = start;
        int used = 0;
        while (end < text.length()) {
            char letter = text.charAt(end);
            used += of(letter);
            boolean startsPair = letter >= '\ud800' && letter <= '\udbff';
            boolean endsPair = letter >= '\udc00' && letter <= '\udfff';
            if (end > start && !endsPair
                    && used + (startsPair ? 1 : 0) > width) {
                break;
            }
            end++;
        }
        return end;
    }
}
