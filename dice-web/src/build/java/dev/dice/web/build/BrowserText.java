package dev.dice.web.build;

import org.teavm.jso.JSBody;

/**
 * {@link Character}'s answers and {@link Double#toString}'s, from what the
 * browser knows already. TeaVM lets only compiled code call a script, hence
 * the pairs.
 */
final class BrowserText {
    private static final int FIRST_PAST_ASCII = 0x80;

    private BrowserText() {
    }

    static int toLowerCase(int c) {
        // Every word of a record comes this way.
        if (c < FIRST_PAST_ASCII) {
            return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
        }
        return lower(c);
    }

    static int toUpperCase(int c) {
        return upper(c);
    }

    static boolean isDigit(int c) {
        return c < FIRST_PAST_ASCII ? c >= '0' && c <= '9' : isIn(c, "Nd");
    }

    static boolean isLetter(int c) {
        return isIn(c, "L");
    }

    static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    static String format(double x) {
        return decimal(x);
    }

    @JSBody(params = "c", script = """
            return String.fromCodePoint(c).toLowerCase().codePointAt(0);""")
    private static native int lower(int c);

    /** A letter whose capital is two letters stays as it is. */
    @JSBody(params = "c", script = """
            var all = Array.from(String.fromCodePoint(c).toUpperCase());
            return all.length > 1 ? c : all[0].codePointAt(0);""")
    private static native int upper(int c);

    @JSBody(params = {"c", "category"}, script = """
            return new RegExp('\\\\p{' + category + '}', 'u')
                    .test(String.fromCodePoint(c));""")
    private static native boolean isIn(int c, String category);

    @JSBody(params = "x", script = """
            var size = Math.abs(x);
            if (size === 0) {
                return 1 / x < 0 ? '-0.0' : '0.0';
            }
            var text = size >= 1e-3 && size < 1e7 ? String(x)
                    : x.toExponential().replace(/e[+]?/, 'E');
            return text.replace(/^(-?[0-9]+)(E|$)/, '$1.0$2');""")
    private static native String decimal(double x);
}
