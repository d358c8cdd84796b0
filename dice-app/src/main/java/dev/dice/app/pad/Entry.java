package dev.dice.app.pad;

import dev.dice.core.text.Text;
import java.util.List;

/**
 * One thing that is written on a pad.
 *
 * @param kind what happened
 * @param total the points of a bank; otherwise 0
 * @param name who joins or leaves; otherwise empty
 */
public record Entry(Kind kind, int total, String name) {
    /** A turn that scores nothing. */
    public static final Entry BUST = new Entry(Kind.BUST, 0, "");

    /** A roll that wins outright. */
    public static final Entry WIN = new Entry(Kind.WIN, 0, "");

    /** A turn that is not played. */
    public static final Entry SKIP = new Entry(Kind.SKIP, 0, "");

    private static final int MAX_TOTAL = 1_000_000_000;

    /** The kinds of entry. The first four are turns. */
    public enum Kind {
        /** A total, which is below 0 only by the table's word. */
        BANK,
        /** A bust. */
        BUST,
        /** A roll that wins outright. */
        WIN,
        /** A turn that is not played. */
        SKIP,
        /** A latecomer sits down, or one who had left comes back. */
        JOIN,
        /** A player leaves. */
        LEAVE
    }

    /**
     * Reads a turn: a total, {@code bust}, {@code win} or {@code skip}. A total
     * of 0 is a bust.
     *
     * @throws IllegalArgumentException if it is none of those
     */
    public static Entry turn(String typed) {
        for (Entry word : List.of(BUST, WIN, SKIP)) {
            if (word.word().equals(Text.key(typed))) {
                return word;
            }
        }
        // Word processors and phones put a dash or a true minus in its place.
        long total = Text.parseNumber(
                typed.replace('\u2212', '-').replace('\u2013', '-'));
        if (Math.abs(total) > MAX_TOTAL) {
            throw new IllegalArgumentException("A turn's total is at most "
                    + Text.number(MAX_TOTAL) + " either way.");
        }
        return total == 0 ? BUST : new Entry(Kind.BANK, (int) total, "");
    }

    /** Returns the entry that seats somebody. */
    public static Entry join(String name) {
        return new Entry(Kind.JOIN, 0, name);
    }

    /** Returns the entry for somebody who leaves. */
    public static Entry leave(String name) {
        return new Entry(Kind.LEAVE, 0, name);
    }

    /** Tells whether it is a player's turn. */
    boolean isTurn() {
        return kind != Kind.JOIN && kind != Kind.LEAVE;
    }

    /** Returns a bank's total as people write it, or else its kind. */
    public String word() {
        return kind == Kind.BANK ? Text.number(total) : Text.key(kind.name());
    }
}
