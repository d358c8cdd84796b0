package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What dice are worth under a rule set: its combinations, compiled into a
 * look-up. It knows nothing of turns, so {@code first-throw} plays no part
 * here. Immutable.
 */
public final class Scoring {
    private final List<Combination> combinations;
    private final int dice;

    /** By pool: its best split's worth, or 0 if a die would be left over. */
    private final int[] worth = new int[Pools.COUNT];

    /** By pool: one combination of that split. */
    private final Combination[] lead = new Combination[Pools.COUNT];

    /** By pool: what is left of it without that combination. */
    private final short[] rest = new short[Pools.COUNT];

    /** By pool: the part of it that is the best keep. */
    private final short[] best = new short[Pools.COUNT];

    /** By pool: its best keep that leaves a die out. */
    private final short[] inner = new short[Pools.COUNT];

    /** By pool: the faces that are part of some keep, as bits. */
    private final byte[] scoringFaces = new byte[Pools.COUNT];

    private int richest;

    Scoring(List<Combination> combinations, int dice) {
        this.combinations = combinations;
        this.dice = dice;
        // A pool's parts come before it, so its own worth is final when its
        // turn comes.
        for (int pool = 0; pool < Pools.COUNT && Pools.size(pool) <= dice;
                pool++) {
            if (pool == 0 || worth[pool] > 0) {
                extend(pool);
            }
            inner[pool] = (short) findInnerPart(pool);
            // Of equals, hot dice come first.
            best[pool] = worth[pool] > 0 && worth[pool] >= worth[inner[pool]]
                    ? (short) pool : inner[pool];
            scoringFaces[pool] = (byte) findScoringFaces(pool);
            richest = Math.max(richest, worth[pool]);
        }
    }

    private void extend(int pool) {
        int size = Pools.size(pool);
        for (Combination combination : combinations) {
            Dice more = combination.dice();
            if (size + more.size() > dice) {
                continue;
            }
            int whole = Pools.join(pool, Pools.of(more));
            if (worth[pool] + combination.points() > worth[whole]) {
                worth[whole] = worth[pool] + combination.points();
                lead[whole] = combination;
                rest[whole] = (short) pool;
            }
        }
    }

    /** The richest part that leaves a die out; of equals, the smallest. */
    private int findInnerPart(int pool) {
        int packed = Pools.dice(pool).packed();
        int all = (1 << Pools.size(pool)) - 1;
        int found = 0;
        for (int i = 0; i < Pools.size(pool); i++) {
            int smaller = Pools.of(packed, all - (1 << i));
            int within = inner[smaller];
            int part = worth[smaller] > worth[within] ? smaller : within;
            if (worth[part] > worth[found]
                    || (worth[part] == worth[found] && part < found)) {
                found = part;
            }
        }
        return found;
    }

    private int findScoringFaces(int pool) {
        Dice faces = Pools.dice(pool);
        int packed = faces.packed();
        int found = 0;
        for (int i = 0; i < faces.size(); i++) {
            found |= scoringFaces[Pools.of(packed,
                    (1 << faces.size()) - 1 - (1 << i))];
            if (worth[pool] > 0) {
                found |= 1 << faces.face(i);
            }
        }
        return found;
    }

    /** Returns every combination that can occur. */
    public List<Combination> combinations() {
        return combinations;
    }

    /**
     * Returns the worth of keeping exactly these dice: their best split, or 0
     * if one of them is part of no combination.
     */
    public int worthOfKeep(Dice kept) {
        return worth[poolOf(kept)];
    }

    /**
     * Returns the score of a roll's best keep, broken into its combinations.
     */
    public Score best(Dice roll) {
        return split(best[poolOf(roll)]);
    }

    /**
     * Returns every keep of a roll in which all dice score. Like faces at other
     * positions make other keeps.
     */
    public List<Keep> keeps(Dice roll) {
        poolOf(roll);
        return keeps(roll.packed(), 1);
    }

    List<Keep> keeps(int packed, int least) {
        int candidates = Pools.showing(scoringFaces[Pools.of(packed)], packed);
        List<Keep> keeps = new ArrayList<>();
        // Every subset of the candidates, in rising order.
        for (int bits = -candidates & candidates; bits != 0;
                bits = (bits - candidates) & candidates) {
            if (worth[Pools.of(packed, bits)] >= least) {
                keeps.add(Keep.ofBits(bits));
            }
        }
        return keeps;
    }

    private int poolOf(Dice faces) {
        if (faces.die().sides() != Pools.FACES) {
            throw new IllegalArgumentException(
                    "Greed is played with six-sided dice.");
        }
        if (faces.size() > dice) {
            throw new IllegalArgumentException("These rules have at most "
                    + dice + " dice, not " + Text.number(faces.size()) + ".");
        }
        return Pools.of(faces);
    }

    private Score split(int pool) {
        List<Combination> parts = new ArrayList<>();
        for (int left = pool; left != 0; left = rest[left]) {
            parts.add(lead[left]);
        }
        return new Score(worth[pool], parts);
    }

    int worthOf(int pool) {
        return worth[pool];
    }

    /** The positions of a packed roll's best keep, given the roll's pool. */
    int bestPositions(int pool, int packed) {
        int scoring = Pools.showing(scoringFaces[pool], packed);
        // It nearly always takes every die that can score.
        return Integer.bitCount(scoring) == Pools.size(best[pool]) ? scoring
                : Pools.positions(best[pool], packed);
    }

    int bestPart(int pool) {
        return best[pool];
    }

    int bestInnerPart(int pool) {
        return inner[pool];
    }

    int richest() {
        return richest;
    }

    /**
     * A floor for what so many dice are worth, kept over any number of rolls.
     */
    int leastWorth(int count) {
        int least = Integer.MAX_VALUE;
        for (Combination combination : combinations) {
            least = Math.min(least,
                    combination.points() * count / combination.dice().size());
        }
        return least;
    }
}
