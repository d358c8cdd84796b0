package dev.dice.core;

import dev.dice.core.packing.PackedDice;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.Objects;

/**
 * The faces that several dice show, in the order rolled. Immutable. Ordinary
 * dice may show jokers, which every method that returns a face gives as the
 * face that they replace.
 *
 * <pre>{@code
 * Dice roll = Dice.parse("5 1 1");
 * System.out.println(roll.count(1)); // 2
 * System.out.println(Dice.roll(6, Die.SIX_SIDED, new SplitMix64(7)));
 * }</pre>
 */
public final class Dice {
    /** How a joker is written. */
    public static final String JOKER = "j";

    private static final String SEPARATORS = " ,;\t\r\n";
    private static final int RADIX = 10;

    private final Die die;
    private final int size;
    private final int packed;
    private final int jokers;

    /** Null if the faces are packed. */
    private final int[] many;

    private Dice(Die die, int[] faces) {
        this.die = Objects.requireNonNull(die);
        size = faces.length;
        many = PackedDice.fits(size, die.sides()) ? null : faces;
        packed = many == null ? PackedDice.of(faces) : 0;
        jokers = 0;
    }

    Dice(int size, int packed, int jokers) {
        die = Die.SIX_SIDED;
        this.size = size;
        this.packed = packed;
        this.jokers = jokers;
        many = null;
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

    /**
     * Rolls a number of dice. Up to six ordinary dice take a single draw, so
     * rig a test with {@link ScriptedDice} rather than with the chance.
     */
    public static Dice roll(int count, Die die, Chance chance) {
        if (count < 0) {
            throw new IllegalArgumentException(
                    "Cannot roll " + count + " dice.");
        }
        if (PackedDice.fits(count, die.sides())) {
            int draw = chance.below(PackedDice.ORDERED_ROLLS);
            if (draw < 0 || draw >= PackedDice.ORDERED_ROLLS) {
                throw new IllegalArgumentException("The chance drew " + draw
                        + ", which is not below its bound.");
            }
            return new Dice(count, PackedDice.fromDraw(draw, count), 0);
        }
        int[] rolled = new int[count];
        for (int i = 0; i < count; i++) {
            rolled[i] = die.roll(chance);
        }
        return new Dice(die, rolled);
    }

    /**
     * Reads ordinary dice, written {@code 1 1 5}, {@code 1,1,5} or {@code 115}.
     * A {@code j} is a joker, which replaces a 1 until a game has read it
     * against its die.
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
    public static Dice parse(Die die, String typed) {
        String text = Text.plainSpaces(typed);
        int[] read = new int[text.length()];
        int count = 0;
        int at = 0;
        int wild = 0;
        while (at < text.length()) {
            if (SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                at++;
                continue;
            }
            if (die.equals(Die.SIX_SIDED)
                    && Character.toLowerCase(text.charAt(at))
                            == JOKER.charAt(0)) {
                wild |= 1 << Math.min(count, PackedDice.MAX_DICE);
                read[count++] = 1;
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
        return new Dice(die, Arrays.copyOf(read, count)).withJokerBits(wild);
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
        return size;
    }

    /** Returns the face at a position, counted from 0. */
    public int face(int position) {
        if (position < 0 || position >= size) {
            throw new IndexOutOfBoundsException(
                    "There is no die at position " + position + ".");
        }
        return many == null ? PackedDice.face(packed, position)
                : many[position];
    }

    /**
     * Returns up to six ordinary dice as one number below 2^18, for look-up
     * tables: an octal digit for each face, the first lowest.
     *
     * @throws IllegalStateException for any other dice
     */
    public int packed() {
        if (many != null) {
            throw new IllegalStateException(
                    "Only up to six six-sided dice can be packed.");
        }
        return packed;
    }

    /** Returns the positions that show a joker, as bits from the lowest. */
    public int jokerBits() {
        return jokers;
    }

    /** Tells whether the die at a position shows a joker. */
    public boolean isJoker(int position) {
        return position < size && jokers != 0 && (jokers >> position & 1) != 0;
    }

    /**
     * Returns the same faces, with these positions as its {@link #jokerBits()}.
     *
     * @throws IllegalArgumentException unless they are among up to six ordinary
     * dice
     */
    public Dice withJokerBits(int positions) {
        if (positions == jokers) {
            return this;
        } else if (many != null || positions >> size != 0) {
            throw new IllegalArgumentException(
                    "Only a roll of up to six ordinary dice can have a joker.");
        }
        return new Dice(size, packed, positions);
    }

    /** Returns how the die at a position is written: its face, or j. */
    public String written(int position) {
        return isJoker(position) ? JOKER : String.valueOf(face(position));
    }

    /** Returns a copy of the faces. */
    public int[] faces() {
        int[] faces = new int[size];
        for (int i = 0; i < size; i++) {
            faces[i] = face(i);
        }
        return faces;
    }

    /** Returns how many dice show a face. */
    public int count(int face) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (face(i) == face) {
                count++;
            }
        }
        return count;
    }

    /** Returns the same dice with the lowest face first, and jokers last. */
    public Dice sorted() {
        int[] copy = faces();
        for (int i = 0; jokers != 0 && i < size; i++) {
            copy[i] += isJoker(i) ? die.sides() : 0;
        }
        Arrays.sort(copy);
        int wild = 0;
        for (int i = size - Integer.bitCount(jokers); i < size; i++) {
            copy[i] -= die.sides();
            wild |= 1 << i;
        }
        return new Dice(die, copy).withJokerBits(wild);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dice that && die.equals(that.die)
                && jokers == that.jokers
                && Arrays.equals(faces(), that.faces());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(faces()) ^ die.sides();
    }

    /** Returns the faces parted by spaces, as {@link #parse} reads them. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++) {
            text.append(i == 0 ? "" : " ").append(written(i));
        }
        return text.toString();
    }
}
