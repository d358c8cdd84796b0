package dev.dice.core.packing;

/**
 * Up to six ordinary dice in one int, and the only class that knows how. The
 * trick is a digit a die: each face is an octal digit, the first die lowest,
 * and a digit of 0 is no die. Rolls and keeps can then be looked up without a
 * loop or a branch.
 *
 * <p>
 * Positions and faces come and go as bit sets: bit 0 is the first die, and bit
 * 5 the face 5.
 */
public final class PackedDice {
    /** The most dice that fit. */
    public static final int MAX_DICE = 6;

    /** The sides of a die that fits. */
    public static final int SIDES = 6;

    /** Six dice can fall in this many orders. */
    public static final int ORDERED_ROLLS = 46_656;

    /** One more than the highest {@link #unorderedKey}. */
    public static final int UNORDERED_KEYS = 13_285;

    private static final int DIGIT_BITS = 3;
    private static final int DIGIT_MASK = 7;
    private static final int TRIPLE_BITS = 9;
    private static final int TRIPLE_MASK = 511;
    private static final int TRIPLE_ROLLS = 216;

    /**
     * By face. No two sets of dice have the same sum of these, which makes the
     * sum a small perfect hash.
     */
    private static final int[] WEIGHTS = {0, 1, 7, 43, 154, 668, 2214, 0};

    /** By three packed dice: the sum of their weights. */
    private static final short[] SUMS = new short[TRIPLE_MASK + 1];

    /** By a draw's three base-6 digits: those dice, packed. */
    private static final int[] TRIPLES = new int[TRIPLE_ROLLS];

    /**
     * By three packed dice: for each face, a digit that holds the positions
     * which show it.
     */
    private static final int[] PLACES = new int[TRIPLE_MASK + 1];

    /** Multiplying by this adds six digits up in the last of them. */
    private static final int EACH_DIGIT = 0b001_001_001_001_001_001;

    /** By positions: their digits. */
    private static final int[] MASKS = new int[1 << MAX_DICE];

    static {
        for (int packed = 1; packed <= TRIPLE_MASK; packed++) {
            SUMS[packed] = (short) (WEIGHTS[packed & DIGIT_MASK]
                    + SUMS[packed >> DIGIT_BITS]);
            int face = packed & DIGIT_MASK;
            PLACES[packed] = (PLACES[packed >> DIGIT_BITS] << 1)
                    + (face == 0 || face > SIDES ? 0
                            : 1 << (DIGIT_BITS * (face - 1)));
        }
        for (int draw = 0; draw < TRIPLE_ROLLS; draw++) {
            int digits = draw;
            for (int shift = 0; shift < TRIPLE_BITS; shift += DIGIT_BITS) {
                TRIPLES[draw] |= (digits % SIDES + 1) << shift;
                digits /= SIDES;
            }
        }
        for (int bits = 1; bits < MASKS.length; bits++) {
            MASKS[bits] =
                    (MASKS[bits >> 1] << DIGIT_BITS) + (bits & 1) * DIGIT_MASK;
        }
    }

    private PackedDice() {
    }

    /** Tells whether so many dice of so many sides can be packed. */
    public static boolean fits(int count, int sides) {
        return count <= MAX_DICE && sides == SIDES;
    }

    /** Packs faces that fit. */
    public static int of(int[] faces) {
        int packed = 0;
        for (int i = 0; i < faces.length; i++) {
            packed |= faces[i] << (DIGIT_BITS * i);
        }
        return packed;
    }

    /**
     * Reads dice from the base-6 digits of a draw below
     * {@link #ORDERED_ROLLS}, lowest first.
     */
    public static int fromDraw(int draw, int count) {
        int all = TRIPLES[draw % TRIPLE_ROLLS]
                | TRIPLES[draw / TRIPLE_ROLLS] << TRIPLE_BITS;
        return first(all, count);
    }

    /** Returns the first so many dice. */
    public static int first(int packed, int count) {
        return packed & ((1 << (DIGIT_BITS * count)) - 1);
    }

    /** Returns the face at a position. */
    public static int face(int packed, int position) {
        return packed >> (DIGIT_BITS * position) & DIGIT_MASK;
    }

    /** Returns the dice at some positions, each left in its place. */
    public static int at(int packed, int positions) {
        return packed & MASKS[positions];
    }

    /**
     * Returns a number that dice share exactly when they differ in order
     * alone. The key of two sets together is the sum of their keys.
     */
    public static int unorderedKey(int packed) {
        return SUMS[packed & TRIPLE_MASK] + SUMS[packed >> TRIPLE_BITS];
    }

    /** Returns the positions that show one of some faces. */
    public static int showing(int packed, int faces) {
        return showingOfThree(packed & TRIPLE_MASK, faces)
                | showingOfThree(packed >> TRIPLE_BITS, faces) << DIGIT_BITS;
    }

    private static int showingOfThree(int packed, int faces) {
        int sums = (PLACES[packed] & MASKS[faces >> 1]) * EACH_DIGIT;
        return sums >> (DIGIT_BITS * (SIDES - 1)) & DIGIT_MASK;
    }

    /**
     * Adds a die to a tally, which counts each face in a digit of its own and
     * starts at 0.
     */
    public static int tally(int tally, int face) {
        return tally + (1 << (DIGIT_BITS * face));
    }

    /**
     * Returns the earliest positions that hold the dice of a
     * {@link #tally}.
     */
    public static int positionsOf(int packed, int tally) {
        int wanted = tally;
        int positions = 0;
        for (int i = 0; i < MAX_DICE; i++) {
            int shift = DIGIT_BITS * (packed >> (DIGIT_BITS * i) & DIGIT_MASK);
            // 1 if any die of this face is still wanted, otherwise 0
            int take =
                    ((wanted >> shift & DIGIT_MASK) + DIGIT_MASK) >> DIGIT_BITS;
            wanted -= take << shift;
            positions |= take << i;
        }
        return positions;
    }
}
