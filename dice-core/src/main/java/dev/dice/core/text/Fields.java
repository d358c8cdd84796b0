package dev.dice.core.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A line that holds a name and then fields, as in
 * {@code farkle scores=0,350 turn=100}. A reader takes the fields that it
 * knows, and the rest are settings.
 */
public final class Fields {
    /** Room for the largest legal roll. */
    private static final int MAX_LENGTH = 100_000;
    private static final int MAX_FIELDS = 300;

    private final String name;
    private final List<String> keys = new ArrayList<>();

    /** Null once taken. */
    private final List<String> values = new ArrayList<>();

    /**
     * Splits a line. A key is the word before an equals sign, and its value
     * runs to the next key.
     */
    public Fields(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("A position has at most "
                    + Text.number(MAX_LENGTH) + " characters.");
        }
        String line = Text.plainSpaces(typed).trim();
        int sign = line.indexOf('=');
        int start = keyStart(line, 0, sign);
        name = line.substring(0, start).trim();
        while (sign >= 0) {
            String key = Text.key(line.substring(start, sign));
            if (keys.indexOf(key) >= 0) {
                throw new IllegalArgumentException(
                        Text.quote(key) + " is given twice.");
            } else if (keys.size() == MAX_FIELDS) {
                throw new IllegalArgumentException(
                        "A position has at most " + MAX_FIELDS + " fields.");
            }
            int next = line.indexOf('=', sign + 1);
            start = keyStart(line, sign + 1, next);
            keys.add(key);
            values.add(line.substring(sign + 1, start).trim());
            sign = next;
        }
    }

    private static int keyStart(String line, int from, int sign) {
        if (sign < 0) {
            return line.length();
        }
        int at = sign;
        while (at > from && line.charAt(at - 1) <= ' ') {
            at--;
        }
        while (at > from && line.charAt(at - 1) > ' ') {
            at--;
        }
        return at;
    }

    /** Writes a field, with the space before it. */
    public static String write(String key, int... numbers) {
        StringBuilder text = new StringBuilder().append(' ').append(key);
        for (int i = 0; i < numbers.length; i++) {
            text.append(i == 0 ? '=' : ',').append(numbers[i]);
        }
        return text.toString();
    }

    /** Returns what stands before the first field. */
    public String name() {
        return name;
    }

    /** Tells whether a field is there and not yet taken. */
    public boolean has(String key) {
        return keys.indexOf(key) >= 0 && values.get(keys.indexOf(key)) != null;
    }

    /** Takes a field that must be there. */
    public String take(String key) {
        if (!has(key)) {
            throw new IllegalArgumentException("The position lacks '" + key
                    + "=', as in: greed scores=0,350 turn=100 left=5");
        }
        return values.set(keys.indexOf(key), null);
    }

    /** Takes a number, or gives another if the field is absent. */
    public int takeNumber(String key, int absent) {
        return has(key) ? number(take(key)) : absent;
    }

    /** Takes numbers parted by commas or spaces. */
    public int[] takeNumbers(String key) {
        String rest = take(key).replace(',', ' ').replace(';', ' ');
        int[] numbers = new int[Math.min(rest.length(), MAX_FIELDS)];
        int count = 0;
        for (; rest.trim().length() > 0; rest = Text.afterFirstWord(rest)) {
            if (count == MAX_FIELDS) {
                throw new IllegalArgumentException("'" + key
                        + "=' has more than " + MAX_FIELDS + " numbers.");
            }
            numbers[count++] = number(Text.firstWord(rest));
        }
        return Arrays.copyOf(numbers, count);
    }

    /** Reads a whole number that fits an int. */
    public static int number(String text) {
        long value = Text.parseNumber(text);
        if (value != (int) value) {
            throw new IllegalArgumentException(
                    Text.quote(text) + " is too large a number.");
        }
        return (int) value;
    }

    /** Returns the keys of the fields not yet taken. */
    public List<String> left() {
        List<String> left = new ArrayList<>();
        for (String key : keys) {
            if (has(key)) {
                left.add(key);
            }
        }
        return left;
    }
}
