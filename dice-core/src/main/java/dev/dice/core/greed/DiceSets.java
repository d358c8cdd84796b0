package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.packing.PackedDice;
import java.util.Arrays;

/**
 * Numbers the 924 sets of dice: the ways that up to six can fall when order is
 * ignored. Set 0 is empty, and a set's number is higher than that of any part
 * of it. Rolls come here as {@link PackedDice}.
 */
final class DiceSets {
    static final int FACES = PackedDice.SIDES;
    static final int MAX_DICE = PackedDice.MAX_DICE;
    static final int COUNT = 924;

    /** All positions, as bits. */
    static final int EVERY_DIE = (1 << MAX_DICE) - 1;

    private static final short[] BY_KEY = new short[PackedDice.UNORDERED_KEYS];
    private static final int[] TALLIES = new int[COUNT];
    private static final Dice[] DICE = new Dice[COUNT];

    static {
        DICE[0] = Dice.of();
        int known = 1;
        for (int set = 0; known < COUNT; set++) {
            int size = DICE[set].size();
            for (int face = size == 0 ? 1 : DICE[set].face(size - 1);
                    face <= FACES; face++) {
                int[] faces = Arrays.copyOf(DICE[set].faces(), size + 1);
                faces[size] = face;
                DICE[known] = Dice.of(faces);
                TALLIES[known] = PackedDice.tally(TALLIES[set], face);
                BY_KEY[key(known)] = (short) known++;
            }
        }
    }

    private DiceSets() {
    }

    private static int key(int set) {
        return PackedDice.unorderedKey(DICE[set].packed());
    }

    static int of(Dice dice) {
        return of(dice.packed());
    }

    static int of(int packed) {
        return BY_KEY[PackedDice.unorderedKey(packed)];
    }

    /** The set of the dice at the positions whose bits are set. */
    static int of(int packed, int positions) {
        return of(PackedDice.at(packed, positions));
    }

    /** The same, but for those that show a joker. */
    static int ofPlain(Dice roll, int positions) {
        return of(roll.packed(), positions & ~roll.jokerBits());
    }

    /** The set of two sets' dice together. */
    static int join(int set, int other) {
        return BY_KEY[key(set) + key(other)];
    }

    /**
     * The earliest positions in a packed roll that hold a part of it, as
     * bits.
     */
    static int positions(int part, int packed) {
        return PackedDice.positionsOf(packed, TALLIES[part]);
    }

    /** The set's faces in rising order. */
    static Dice dice(int set) {
        return DICE[set];
    }

    static int size(int set) {
        return DICE[set].size();
    }

    /** The first part of a set that is three or more of one face, or 0. */
    static int threeOrMoreAlike(int set) {
        Dice sorted = DICE[set];
        for (int i = 2; i < sorted.size(); i++) {
            if (sorted.face(i) == sorted.face(i - 2)) {
                return of(sorted.packed(), PackedDice.showing(sorted.packed(),
                        1 << sorted.face(i)));
            }
        }
        return 0;
    }
}
