package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.packing.PackedDice;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What dice are worth under a rule set: its combinations, compiled into a
 * look-up. It knows nothing of turns, so {@code first-throw} plays no part
 * here. Immutable.
 *
 * <pre>{@code
 * Scoring scoring = Preset.FARKLE.rules().scoring();
 * System.out.println(scoring.best(Dice.parse("2 2 2 5 3 4")));
 * // 250 = a 5 (50) + three 2s (200)
 * }</pre>
 */
public final class Scoring {
    private final List<Combination> combinations;
    private final List<Combination> winning;
    private final int dice;

    /** By set: whether it holds dice that win; null if none do. */
    private final boolean[] wins;

    /** By set: its best split's worth, or 0 if a die would be left over. */
    private final int[] worth = new int[DiceSets.COUNT];

    /** By set: one combination of that split. */
    private final Combination[] lead = new Combination[DiceSets.COUNT];

    /** By set: what is left of it without that combination. */
    private final short[] rest = new short[DiceSets.COUNT];

    /** By set: the part of it that is the best keep. */
    private final short[] best = new short[DiceSets.COUNT];

    /** By set: its best keep that leaves a die out. */
    private final short[] inner = new short[DiceSets.COUNT];

    /** By set: the faces that are part of some keep, as bits. */
    private final byte[] scoringFaces = new byte[DiceSets.COUNT];

    // By set, for the look-up at every roll: its best keep's worth, and whether
    // that takes every die that can score.
    private final int[] bestWorth = new int[DiceSets.COUNT];
    private final boolean[] takesAll = new boolean[DiceSets.COUNT];
    private int richest;

    /** Made at the first joker. Threads may race, as it is immutable. */
    private JokerScoring withJokers;

    Scoring(List<Combination> combinations, List<Combination> winning,
            int dice) {
        this.combinations = combinations;
        this.winning = winning;
        wins = winning.isEmpty() ? null : findWins(winning, dice);
        this.dice = dice;
        // A set's parts come before it, so its own worth is final when its
        // turn comes.
        for (int set = 0; set < DiceSets.COUNT && DiceSets.size(set) <= dice;
                set++) {
            if (set == 0 || worth[set] > 0) {
                extend(set);
            }
            inner[set] = (short) findInnerPart(set);
            // Of equals, hot dice come first.
            best[set] = worth[set] > 0 && worth[set] >= worth[inner[set]]
                    ? (short) set : inner[set];
            scoringFaces[set] = (byte) findScoringFaces(set);
            bestWorth[set] = worth[best[set]];
            int scoring = scoringPositions(DiceSets.dice(set).packed());
            takesAll[set] =
                    DiceSets.size(best[set]) == Integer.bitCount(scoring);
            richest = Math.max(richest, worth[set]);
        }
    }

    private static boolean[] findWins(List<Combination> winning, int dice) {
        boolean[] holds = new boolean[DiceSets.COUNT];
        for (Combination one : winning) {
            int part = DiceSets.of(one.dice());
            for (int more = 0; more < DiceSets.COUNT
                    && DiceSets.size(part) + DiceSets.size(more) <= dice;
                    more++) {
                holds[DiceSets.join(part, more)] = true;
            }
        }
        return holds;
    }

    private void extend(int set) {
        int size = DiceSets.size(set);
        for (Combination combination : combinations) {
            Dice more = combination.dice();
            if (size + more.size() > dice) {
                continue;
            }
            int whole = DiceSets.join(set, DiceSets.of(more));
            if (worth[set] + combination.points() > worth[whole]) {
                worth[whole] = worth[set] + combination.points();
                lead[whole] = combination;
                rest[whole] = (short) set;
            }
        }
    }

    /** The richest part that leaves a die out; of equals, the smallest. */
    private int findInnerPart(int set) {
        int packed = DiceSets.dice(set).packed();
        int all = (1 << DiceSets.size(set)) - 1;
        int found = 0;
        for (int i = 0; i < DiceSets.size(set); i++) {
            int smaller = DiceSets.of(packed, all - (1 << i));
            int within = inner[smaller];
            int part = worth[smaller] > worth[within] ? smaller : within;
            if (worth[part] > worth[found]
                    || (worth[part] == worth[found] && part < found)) {
                found = part;
            }
        }
        return found;
    }

    private int findScoringFaces(int set) {
        Dice faces = DiceSets.dice(set);
        int packed = faces.packed();
        int found = 0;
        for (int i = 0; i < faces.size(); i++) {
            found |= scoringFaces[DiceSets.of(packed,
                    (1 << faces.size()) - 1 - (1 << i))];
            if (worth[set] > 0) {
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
     * Returns the dice that win the game at once if a roll holds them. Their
     * points are 0.
     */
    public List<Combination> winningRolls() {
        return winning;
    }

    /** Tells whether a roll wins the game at once. A joker is no face here. */
    public boolean wins(Dice roll) {
        check(roll);
        return winsUnchecked(roll);
    }

    /** The same for a roll known to fit, and quick where none wins. */
    boolean winsUnchecked(Dice roll) {
        return wins != null && wins[DiceSets.ofPlain(roll, DiceSets.EVERY_DIE)];
    }

    boolean wins(int set) {
        return wins != null && wins[set];
    }

    /**
     * Returns the worth of keeping exactly these dice: their best split, or 0
     * if one of them is part of no combination.
     */
    public int worthOfKeep(Dice kept) {
        check(kept);
        return worthOf(kept, DiceSets.EVERY_DIE);
    }

    /** The worth of the dice at some positions. */
    int worthOf(Dice roll, int positions) {
        int set = DiceSets.ofPlain(roll, positions);
        int jokers = roll.jokerBits() & positions;
        return jokers == 0 ? worth[set]
                : withJokers().worthOf(set, Integer.bitCount(jokers));
    }

    private JokerScoring withJokers() {
        JokerScoring known = withJokers;
        if (known == null) {
            known = new JokerScoring(this);
            withJokers = known;
        }
        return known;
    }

    /**
     * Returns the score of a roll's best keep, broken into its
     * combinations.
     */
    public Score best(Dice roll) {
        check(roll);
        if (roll.jokerBits() == 0) {
            return split(best[DiceSets.of(roll)]);
        }
        int chosen = 0;
        for (Keep keep : keeps(roll)) {
            int more = worthOf(roll, keep.bits()) - worthOf(roll, chosen);
            if (more > 0 || (more == 0 && (keep.size() == roll.size()
                    || keep.size() < Integer.bitCount(chosen)))) {
                chosen = keep.bits();
            }
        }
        return withJokers().split(DiceSets.ofPlain(roll, chosen),
                Integer.bitCount(roll.jokerBits() & chosen));
    }

    /**
     * Returns every keep of a roll in which all dice score. Like faces at
     * other positions make other keeps.
     */
    public List<Keep> keeps(Dice roll) {
        check(roll);
        int candidates = roll.jokerBits() == 0 ? scoringPositions(roll.packed())
                : (1 << roll.size()) - 1;
        List<Keep> keeps = new ArrayList<>();
        for (int bits = Keep.nextSubset(0, candidates); bits != 0;
                bits = Keep.nextSubset(bits, candidates)) {
            if (worthOf(roll, bits) > 0) {
                keeps.add(Keep.ofBits(bits));
            }
        }
        return keeps;
    }

    /** The positions of a packed roll's dice that are part of some keep. */
    int scoringPositions(int packed) {
        return PackedDice.showing(packed, scoringFaces[DiceSets.of(packed)]);
    }

    private void check(Dice faces) {
        if (faces.die().sides() != DiceSets.FACES) {
            throw new IllegalArgumentException(
                    "Greed is played with six-sided dice.");
        }
        if (faces.size() > dice) {
            throw new IllegalArgumentException("These rules have at most "
                    + dice + " dice, not " + Text.number(faces.size()) + ".");
        }
    }

    Score split(int set) {
        List<Combination> parts = new ArrayList<>();
        for (int left = set; left != 0; left = rest[left]) {
            parts.add(lead[left]);
        }
        return new Score(worth[set], parts);
    }

    int worthOf(int set) {
        return worth[set];
    }

    /** The positions of a packed roll's best keep, given the roll's set. */
    int bestPositions(int set, int packed) {
        return takesAll[set] ? PackedDice.showing(packed, scoringFaces[set])
                : DiceSets.positions(best[set], packed);
    }

    int bestWorth(int set) {
        return bestWorth[set];
    }

    int bestPart(int set) {
        return best[set];
    }

    int richest() {
        return richest;
    }

    /**
     * A floor for what so many dice are worth, kept over any number of
     * rolls.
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
