package dev.dice.core.greed;

import dev.dice.core.Dice;
import java.util.Arrays;

/**
 * Numbers the 924 pools: the ways that up to six dice can fall when order is
 * ignored. Pool 0 is empty, and a pool's number is higher than that of any part
 * of it.
 */
final class Pools {
    static final int FACES = 6;
    static final int MAX_DICE = 6;
    static final int COUNT = 924;

    private static final int BITS = 3;
    private static final int MASK = 7;

    /** Each pool's count of each face, three bits a face. */
    private static final int[] COUNTS = new int[COUNT];
    private static final Dice[] DICE = new Dice[COUNT];

    /** The pool that one more die makes. */
    private static final short[] PLUS = new short[COUNT * FACES];

    static {
        DICE[0] = Dice.of();
        int known = 1;
        for (int pool = 0; DICE[pool].size() < MAX_DICE; pool++) {
            int size = DICE[pool].size();
            int highest = size == 0 ? 1 : DICE[pool].face(size - 1);
            for (int face = 1; face <= FACES; face++) {
                int[] faces = Arrays.copyOf(DICE[pool].faces(), size + 1);
                faces[size] = face;
                int grown = known;
                if (face >= highest) {
                    DICE[known] = Dice.of(faces);
                    COUNTS[known++] = COUNTS[pool] + (1 << shift(face));
                } else {
                    // Met before, with its faces in rising order.
                    grown = of(Dice.of(faces).sorted());
                }
                PLUS[pool * FACES + face - 1] = (short) grown;
            }
        }
    }

    private Pools() {
    }

    private static int shift(int face) {
        return BITS * (face - 1);
    }

    static short plus(int pool, int face) {
        return PLUS[pool * FACES + face - 1];
    }

    static int of(Dice dice) {
        return of(dice, -1);
    }

    /** The pool of the dice at the positions whose bits are set. */
    static int of(Dice dice, int positions) {
        int pool = 0;
        for (int i = 0; i < dice.size(); i++) {
            int grown = plus(pool, dice.face(i));
            pool = (positions >> i & 1) == 0 ? pool : grown;
        }
        return pool;
    }

    /**
     * The earliest positions in a roll that hold a pool, as bits. Dice that the
     * roll lacks are left out.
     */
    static int positions(int pool, Dice roll) {
        int wanted = COUNTS[pool];
        int positions = 0;
        for (int i = 0; i < roll.size(); i++) {
            int shift = shift(roll.face(i));
            int take = Math.min(1, wanted >> shift & MASK);
            wanted -= take << shift;
            positions |= take << i;
        }
        return positions;
    }

    /** The pool's faces in rising order. */
    static Dice dice(int pool) {
        return DICE[pool];
    }

    static int size(int pool) {
        return DICE[pool].size();
    }
}
