package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ranges of scores, ends included, that a player must clear with one bank.
 * Immutable.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules()
 *         .with(GreedSettings.PITS, Pits.parse("700-795, 9500-9950"));
 * System.out.println(rules.position(700, 0).leastBank()); // 100
 * }</pre>
 */
public final class Pits {
    /** No pits at all. */
    public static final Pits NONE = new Pits(new int[0]);

    private static final int MAX_PITS = 50;
    private static final int MAX_LENGTH = 2000;
    private static final int HIGHEST = 1_000_000;
    private static final String SEPARATORS = ",; ";

    /** Each pit's start and then its end, the lowest pit first. */
    private final int[] bounds;

    private Pits(int[] bounds) {
        this.bounds = bounds;
    }

    /**
     * Reads ranges such as {@code 700-795, 9500-9950}, or {@code off}.
     *
     * @throws IllegalArgumentException naming the cause, for anything else
     */
    public static Pits parse(String typed) {
        String word = Text.key(typed);
        if (word.equals("off") || word.equals("none") || word.equals("0")
                || word.length() == 0) {
            return NONE;
        }
        String text = Text.plainSpaces(typed).replace('\u2013', '-')
                .replace('\u2014', '-').replace('\t', ' ').trim();
        int dash = text.indexOf('-');
        if (dash < 0 || text.length() > MAX_LENGTH) {
            throw malformed(typed);
        }
        int[] bounds = {};
        int start = number(text.substring(0, dash));
        while (dash >= 0) {
            int next = text.indexOf('-', dash + 1);
            String between =
                    text.substring(dash + 1, next < 0 ? text.length() : next);
            int cut = next < 0 ? between.length() : cut(between, start);
            int end = number(between.substring(0, cut));
            if (start < 0 || end < start) {
                throw malformed(typed);
            }
            bounds = inserted(bounds, start, end);
            start = number(between.substring(cut));
            dash = next;
        }
        return new Pits(bounds);
    }

    /**
     * Finds where one pit's end gives way to the next one's start; a comma may
     * also stand within a number.
     */
    private static int cut(String between, int start) {
        int cut = 0;
        while (cut < between.length()
                && !(SEPARATORS.indexOf(between.charAt(cut)) >= 0
                        && number(between.substring(0, cut)) >= start
                        && number(between.substring(cut)) >= 0)) {
            cut++;
        }
        return cut;
    }

    /** Reads a score between separators, or gives -1. */
    private static int number(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && SEPARATORS.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && SEPARATORS.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        try {
            long value = Text.parseNumber(text.substring(from, to));
            return value > HIGHEST ? -1 : (int) value;
        } catch (IllegalArgumentException e) {
            return -1;
        }
    }

    private static int[] inserted(int[] bounds, int start, int end) {
        if (bounds.length == 2 * MAX_PITS) {
            throw new IllegalArgumentException(
                    "pits takes at most " + MAX_PITS + " ranges.");
        }
        int at = 0;
        while (at < bounds.length && (bounds[at] < start
                || (bounds[at] == start && bounds[at + 1] < end))) {
            at += 2;
        }
        int[] more = Arrays.copyOf(bounds, bounds.length + 2);
        System.arraycopy(bounds, at, more, at + 2, bounds.length - at);
        more[at] = start;
        more[at + 1] = end;
        return more;
    }

    private static IllegalArgumentException malformed(String typed) {
        return new IllegalArgumentException(
                "pits must be ranges of scores from 0 to 1,000,000, each "
                        + "with its lower end first, as in 700-795, "
                        + "900-995; not " + Text.quote(typed.trim()) + ".");
    }

    /**
     * Returns the furthest end of the pits that hold a score, or -1 if none
     * does.
     */
    public int endAround(int score) {
        int end = -1;
        for (int at = 0; at < bounds.length && bounds[at] <= score; at += 2) {
            end = bounds[at + 1] >= score ? Math.max(end, bounds[at + 1]) : end;
        }
        return end;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pits that && Arrays.equals(bounds, that.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }

    /** Writes the ranges as {@link #parse} reads them. */
    @Override
    public String toString() {
        List<String> ranges = new ArrayList<>();
        for (int at = 0; at < bounds.length; at += 2) {
            ranges.add(bounds[at] + "-" + bounds[at + 1]);
        }
        return ranges.isEmpty() ? "off" : Text.join(", ", ranges);
    }
}
