package dev.dice.app.houserules;

import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Named rules as the end of a link, such as
 * {@code v1/Our+table/farkle/minimum-bank=300/done}.
 *
 * <p>
 * A released preset never changes, so a link keeps its meaning. The last word
 * shows that the link was not cut short, and whatever a chat app puts after it
 * is ignored. Such apps also add and remove percent escapes, so the text has an
 * escape of its own: a dot and four hexadecimal digits.
 */
public final class RuleLink {
    private static final int MAX_LENGTH = 8 * 1024;
    private static final String VERSION = "v1";

    /** No setting's key starts with this. */
    private static final String END = "done";

    private static final String HEX = "0123456789abcdef";
    private static final int ESCAPE_DIGITS = 4;
    private static final String DAMAGED = "It is cut short or damaged.";

    /** The version, the name and the preset, which precede any setting. */
    private static final int HEAD_PARTS = 3;

    private RuleLink() {
    }

    /** Writes the text, which needs no further escaping in a URL's fragment. */
    public static String write(NamedRules named) {
        RuleChanges changes = RuleChanges.of(named.rules());
        List<String> parts = new ArrayList<>(
                List.of(VERSION, escape(named.name()), changes.key()));
        for (Setting<?> setting : changes.changed()) {
            parts.add(setting.key() + "="
                    + escape(named.rules().settings().get(setting).toString()));
        }
        parts.add(END);
        return Text.join("/", parts);
    }

    /**
     * Reads such a text.
     *
     * @throws IllegalArgumentException naming the cause, if it is bad or over 8
     * KB
     */
    public static NamedRules read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "It is too large. A link has at most 8 KB.");
        }
        List<String> parts = parts(withoutPercents(text));
        Rules<?, ?> rules = RuleChanges.named(parts.get(2));
        Settings settings = rules.settings();
        for (String part : parts.subList(HEAD_PARTS, parts.size())) {
            int sign = part.indexOf('=');
            if (sign < 0) {
                throw new IllegalArgumentException(DAMAGED);
            }
            settings = settings.with(part.substring(0, sign),
                    unescape(part.substring(sign + 1)));
        }
        return new NamedRules(unescape(parts.get(1)), rules.with(settings));
    }

    /** What stands between the slashes, up to the last word. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int slash = text.indexOf('/'); slash >= 0;
                slash = text.indexOf('/', start)) {
            parts.add(text.substring(start, slash));
            start = slash + 1;
            checkVersion(parts.get(0));
            if (parts.size() >= HEAD_PARTS && text.startsWith(END, start)) {
                return parts;
            }
        }
        throw new IllegalArgumentException(DAMAGED);
    }

    private static void checkVersion(String version) {
        if (!version.equals(VERSION)) {
            boolean numbered = version.length() == 2 && version.charAt(0) == 'v'
                    && version.charAt(1) > '1' && version.charAt(1) <= '9';
            throw new IllegalArgumentException(numbered
                    ? "It was made by a newer version of Dice." : DAMAGED);
        }
    }

    private static boolean isPlain(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9') || c == '-';
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isPlain(c) || c == ' ') {
                escaped.append(c == ' ' ? '+' : c);
            } else {
                String digits = Integer.toHexString(c);
                escaped.append(".0000", 0, 1 + ESCAPE_DIGITS - digits.length())
                        .append(digits);
            }
        }
        return escaped.toString();
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '.') {
                int code = hex(text, at, ESCAPE_DIGITS);
                if (code < 0) {
                    throw new IllegalArgumentException(DAMAGED);
                }
                plain.append((char) code);
                at += ESCAPE_DIGITS;
            } else {
                plain.append(c == '+' ? ' ' : c);
            }
        }
        return plain.toString();
    }

    /** Undoes percent escapes, however often they were applied. */
    private static String withoutPercents(String text) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            for (; c == '%' && hex(text, at, 2) >= 0; at += 2) {
                c = (char) hex(text, at, 2);
            }
            plain.append(c);
        }
        return plain.toString();
    }

    /** Negative unless so many hexadecimal digits stand there. */
    private static int hex(String text, int from, int digits) {
        int value = 0;
        for (int at = from; at < from + digits; at++) {
            int digit = at < text.length()
                    ? HEX.indexOf(Character.toLowerCase(text.charAt(at))) : -1;
            if (digit < 0) {
                return -1;
            }
            value = value * HEX.length() + digit;
        }
        return value;
    }
}
