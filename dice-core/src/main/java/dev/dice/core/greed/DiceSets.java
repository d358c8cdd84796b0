package dev.dice.core.greed;

import dev.dice.core.Dice;
import java.util.Arrays;

/**
 * Numbers the 924 sets: the ways that up to six dice can fall when order is
 * ignored. Set 0 is empty, and a set's number is higher than that of any part
 * of it.
 *
 * <p>Rolls come here as {@link Dice#packed()} gives them, where a digit of 0 is
 * no die. That lets every roll and keep be looked up without a loop or a
 * branch.
 */
final class DiceSets {
    static final int FACES = 6;
    static final int MAX_DICE = 6;
    static final int COUNT = 924;

    /** Six sixes. */
    static final int HIGHEST_PACKED = 0666666;

    private static final int BITS = 3;
    private static final int DIGIT = 7;
    private static final int HALF_BITS = 9;
    private static final int HALF = 511;

    /**
     * By face. No two sets have the same sum of these, which makes the sum a
     * small perfect hash.
     */
    private static final int[] WEIGHTS = {0, 1, 7, 43, 154, 668, 2214, 0};
    private static final short[] BY_SUM =
            new short[MAX_DICE * WEIGHTS[FACES] + 1];

    /** By three packed dice. */
    private static final short[] SUMS = new short[HALF + 1];

    /** By positions, as bits: their digits. */
    private static final int[] MASKS = new int[1 << MAX_DICE];

    /** By set: its count of each face, one octal digit a face. */
    private static final int[] COUNTS = new int[COUNT];
    private static final Dice[] DICE = new Dice[COUNT];

    static {
        for (int packed = 1; packed <= HALF; packed++) {
            SUMS[packed] =
                    (short) (WEIGHTS[packed & DIGIT] + SUMS[packed >> BITS]);
        }
        for (int bits = 1; bits < MASKS.length; bits++) {
            MASKS[bits] = (MASKS[bits >> 1] << BITS) + (bits & 1) * DIGIT;
        }
        DICE[0] = Dice.of();
        int known = 1;
        for (int set = 0; known < COUNT; set++) {
            int size = DICE[set].size();
            for (int face = size == 0 ? 1 : DICE[set].face(size - 1);
                    face <= FACES; face++) {
                int[] faces = Arrays.copyOf(DICE[set].faces(), size + 1);
                faces[size] = face;
                DICE[known] = Dice.of(faces);
                COUNTS[known] = COUNTS[set] + (1 << (BITS * face));
                BY_SUM[sum(DICE[known].packed())] = (short) known++;
            }
        }
    }

    private DiceSets() {
    }

    private static int sum(int packed) {
        return SUMS[packed & HALF] + SUMS[packed >> HALF_BITS];
    }

    static int of(Dice dice) {
        return of(dice.packed());
    }

    static int of(int packed) {
        return BY_SUM[sum(packed)];
    }

    /** The set of the dice at the positions whose bits are set. */
    static int of(int packed, int positions) {
        return of(packed & MASKS[positions]);
    }

    /** The set of two sets' dice together. */
    static int join(int set, int other) {
        return BY_SUM[sum(DICE[set].packed()) + sum(DICE[other].packed())];
    }

    /**
     * The earliest positions in a packed roll that hold a part of it, as bits.
     */
    static int positions(int part, int packed) {
        int wanted = COUNTS[part];
        int positions = 0;
        for (int i = 0; i < MAX_DICE; i++) {
            int shift = BITS * (packed >> (BITS * i) & DIGIT);
            // 1 if any die of this face is still wanted, otherwise 0
            int take = ((wanted >> shift & DIGIT) + DIGIT) >> BITS;
            wanted -= take << shift;
            positions |= take << i;
        }
        return positions;
    }

    /**
     * The positions in a packed roll that show one of some faces; both as bits.
     */
    static int showing(int faces, int packed) {
        int positions = 0;
        for (int i = 0; i < MAX_DICE; i++) {
            positions |= (faces >> (packed >> (BITS * i) & DIGIT) & 1) << i;
        }
        return positions;
    }

    /** The set's faces in rising order. */
    static Dice dice(int set) {
        return DICE[set];
    }

    static int size(int set) {
        return DICE[set].size();
    }
}
