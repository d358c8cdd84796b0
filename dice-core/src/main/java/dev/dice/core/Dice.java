package dev.dice.core;

import dev.dice.core.internal.Text;
import java.util.Arrays;
import java.util.Objects;

/** The faces that several like dice show, in the order rolled. Immutable. */
public final class Dice {
    private static final String SEPARATORS = " ,;\t\r\n\u00a0";
    private static final int RADIX = 10;

    private final Die die;
    private final int[] faces;

    private Dice(Die die, int[] faces) {
        this.die = Objects.requireNonNull(die);
        this.faces = faces;
    }

    /** Returns ordinary six-sided dice with these faces. */
    public static Dice of(int... faces) {
        return of(Die.SIX_SIDED, faces);
    }

    /**
     * Returns dice with these faces.
     *
     * @throws IllegalArgumentException if the die lacks one of them
     */
    public static Dice of(Die die, int... faces) {
        int[] copy = new int[faces.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = die.checked(faces[i]);
        }
        return new Dice(die, copy);
    }

    /** Rolls a number of dice. */
    public static Dice roll(int count, Die die, Chance chance) {
        if (count < 0) {
            throw new IllegalArgumentException(
                    "Cannot roll " + count + " dice.");
        }
        int[] rolled = new int[count];
        for (int i = 0; i < count; i++) {
            rolled[i] = die.roll(chance);
        }
        return new Dice(die, rolled);
    }

    /**
     * Reads ordinary dice, written {@code 1 1 5}, {@code 1,1,5} or {@code 115}.
     */
    public static Dice parse(String text) {
        return parse(Die.SIX_SIDED, text);
    }

    /**
     * Reads faces parted by spaces, commas or semicolons. Faces of a die with
     * fewer than ten sides may also run together.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static Dice parse(Die die, String text) {
        int[] read = new int[text.length()];
        int count = 0;
        int at = 0;
        while (at < text.length()) {
            if (SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                at++;
                continue;
            }
            int end = at + 1;
            while (die.sides() >= RADIX && isDigit(text, end)) {
                end++;
            }
            if (!isDigit(text, at)) {
                throw new IllegalArgumentException(Text.quote(text.trim())
                        + " is not a list of faces; write them like 1 2 2.");
            }
            read[count++] =
                    die.checked(Text.parseNumber(text.substring(at, end)));
            at = end;
        }
        return new Dice(die, Arrays.copyOf(read, count));
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0'
                && text.charAt(at) <= '9';
    }

    /** Returns the kind of die. */
    public Die die() {
        return die;
    }

    /** Returns the number of dice. */
    public int size() {
        return faces.length;
    }

    /** Returns the face at a position, counted from 0. */
    public int face(int position) {
        return faces[position];
    }

    /** Returns a copy of the faces. */
    public int[] faces() {
        return Arrays.copyOf(faces, faces.length);
    }

    /** Returns how many dice show a face. */
    public int count(int face) {
        int count = 0;
        for (int shown : faces) {
            if (shown == face) {
                count++;
            }
        }
        return count;
    }

    /** Returns the same dice with the lowest face first. */
    public Dice sorted() {
        int[] copy = faces();
        Arrays.sort(copy);
        return new Dice(die, copy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dice that && die.equals(that.die)
                && Arrays.equals(faces, that.faces);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(faces) ^ die.sides();
    }

    /** Returns the faces parted by spaces, as {@link #parse} reads them. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int face : faces) {
            text.append(text.length() == 0 ? "" : " ").append(face);
        }
        return text.toString();
    }
}
