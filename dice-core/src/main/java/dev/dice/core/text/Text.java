package dev.dice.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Reads and writes words and numbers the same way in every locale, with only
 * the calls that a phone has.
 */
public final class Text {
    private static final int RADIX = 10;
    private static final int GROUP = 3;
    private static final int MAX_DIGITS = 18;
    private static final int MAX_QUOTED = 60;
    private static final String GROUP_MARKS = ", _'";

    /**
     * Spaces that word processors and web pages put in place of the plain
     * one.
     */
    private static final String ODD_SPACES =
            "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u205f\u3000";
    private static final String ZERO_WIDTH =
            "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff";

    private Text() {
    }

    /** Writes a number with commas between thousands. */
    public static String number(long value) {
        StringBuilder text = new StringBuilder().append(value);
        int sign = value < 0 ? 1 : 0;
        for (int at = text.length() - GROUP; at > sign; at -= GROUP) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** Writes "1 die" or "5 dice". */
    public static String dice(int count) {
        return number(count) + (count == 1 ? " die" : " dice");
    }

    /** Writes a count and its noun, such as "1 game" or "2,000 games". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /**
     * Makes no-break and other odd spaces plain, and drops the characters that
     * have no width.
     */
    public static String plainSpaces(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) <= '~') {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.substring(0, at));
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (ZERO_WIDTH.indexOf(c) < 0) {
                plain.append(ODD_SPACES.indexOf(c) < 0 ? c : ' ');
            }
        }
        return plain.toString();
    }

    /**
     * Reads a whole number, also as people group it: 10,000, 10 000 or
     * 10_000.
     */
    public static long parseNumber(String typed) {
        String text = plainSpaces(typed).trim();
        boolean negative = text.startsWith("-");
        long value = 0;
        int digits = 0;
        int run = 0;
        boolean grouped = false;
        for (int i = negative || text.startsWith("+") ? 1 : 0;
                i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                value = value * RADIX + c - '0';
                run++;
                digits++;
            } else if (GROUP_MARKS.indexOf(c) >= 0
                    && (grouped ? run == GROUP : run > 0 && run <= GROUP)) {
                grouped = true;
                run = 0;
            } else {
                throw notANumber(text);
            }
        }
        if (run == 0 || (grouped && run != GROUP)) {
            throw notANumber(text);
        }
        if (digits > MAX_DIGITS) {
            throw new IllegalArgumentException(
                    quote(text) + " is too large a number.");
        }
        return negative ? -value : value;
    }

    private static IllegalArgumentException notANumber(String text) {
        return new IllegalArgumentException(
                quote(text) + " is not a whole number" + (text.indexOf('.') < 0
                        ? "." : "; write it without a point."));
    }

    /**
     * Reduces a name or key to its standard spelling: lower case, with
     * hyphens.
     */
    public static String key(String typed) {
        char[] letters = plainSpaces(typed).trim().toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char c = letters[i];
            letters[i] = c == '_' || c == ' ' ? '-' : Character.toLowerCase(c);
        }
        return new String(letters);
    }

    /** Returns the text with its first letter in upper case. */
    public static String capitalise(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Returns a line's first word, in its standard spelling. */
    public static String firstWord(String line) {
        String text = line.trim();
        return key(text.substring(0, wordEnd(text)));
    }

    /** Returns what follows a line's first word. */
    public static String afterFirstWord(String line) {
        String text = line.trim();
        return text.substring(wordEnd(text)).trim();
    }

    private static int wordEnd(String text) {
        int end = 0;
        while (end < text.length() && text.charAt(end) > ' ') {
            end++;
        }
        return end;
    }

    /** Joins items with a separator. */
    public static String join(String separator, List<?> items) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            text.append(i == 0 ? "" : separator).append(items.get(i));
        }
        return text.toString();
    }

    /** Splits a text at each of some characters, and trims the parts. */
    public static List<String> split(String text, String separators) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length()
                    || separators.indexOf(text.charAt(at)) >= 0) {
                parts.add(text.substring(start, at).trim());
                start = at + 1;
            }
        }
        return parts;
    }

    /**
     * Tells whether a character could steer a terminal, break a line or
     * reorder the text around it.
     */
    public static boolean isControl(char c) {
        return c < ' ' || (c >= '\u007f' && c <= '\u009f')
                || (c >= '\u2028' && c <= '\u202e')
                || (c >= '\u2066' && c <= '\u2069');
    }

    /** Replaces control characters by question marks. */
    public static String printable(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (isControl(letters[i])) {
                letters[i] = '?';
            }
        }
        return new String(letters);
    }

    /** Quotes a user's text for a message: short, and safe to print. */
    public static String quote(String text) {
        return "'" + printable(text.length() > MAX_QUOTED
                ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
    }
}
