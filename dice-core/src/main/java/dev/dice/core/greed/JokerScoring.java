package dev.dice.core.greed;

import java.util.ArrayList;
import java.util.List;

/**
 * What plain dice are worth together with some jokers. A joker stands for any
 * face in a combination of three or more dice that has a plain one. Immutable.
 */
final class JokerScoring {
    private static final int LEAST_DICE = 3;

    private final Scoring plain;

    /** By jokers and {@link DiceSets set}: the richest single combination. */
    private final Combination[][] single =
            new Combination[DiceSets.MAX_DICE][DiceSets.COUNT];

    // By the same: the best split's worth or 0, and the set and the jokers of
    // one combination in it.
    private final int[][] worth = new int[DiceSets.MAX_DICE][DiceSets.COUNT];
    private final int[][] leadSet = new int[DiceSets.MAX_DICE][DiceSets.COUNT];
    private final int[][] leadJokers =
            new int[DiceSets.MAX_DICE][DiceSets.COUNT];
    private final int[][] restSet = new int[DiceSets.MAX_DICE][DiceSets.COUNT];

    JokerScoring(Scoring plain) {
        this.plain = plain;
        for (Combination one : plain.combinations()) {
            if (one.dice().size() >= LEAST_DICE
                    && !one.name().equals(Combinations.NOTHING)) {
                addWithJokers(one);
            }
        }
        for (int jokers = 1; jokers < DiceSets.MAX_DICE; jokers++) {
            for (int set = 1; DiceSets.size(set) + jokers <= DiceSets.MAX_DICE;
                    set++) {
                findSplit(set, jokers);
            }
        }
    }

    private void addWithJokers(Combination one) {
        int size = one.dice().size();
        for (int shown = 1; shown < (1 << size) - 1; shown++) {
            Combination[] known = single[size - Integer.bitCount(shown)];
            int set = DiceSets.of(one.dice().packed(), shown);
            if (known[set] == null || known[set].points() < one.points()) {
                known[set] = one;
            }
        }
    }

    /** Some combination has a joker, so each that could is tried first. */
    private void findSplit(int set, int jokers) {
        int packed = DiceSets.dice(set).packed();
        int all = (1 << DiceSets.size(set)) - 1;
        for (int taken = 1; taken <= all; taken++) {
            int part = DiceSets.of(packed, taken);
            int rest = DiceSets.of(packed, all - taken);
            for (int used = 1; used <= jokers; used++) {
                Combination lead = single[used][part];
                int others = worthOf(rest, jokers - used);
                if (lead != null
                        && (others > 0 || (rest == 0 && used == jokers))
                        && lead.points() + others > worth[jokers][set]) {
                    worth[jokers][set] = lead.points() + others;
                    leadSet[jokers][set] = part;
                    leadJokers[jokers][set] = used;
                    restSet[jokers][set] = rest;
                }
            }
        }
    }

    /** Returns 0 if a die or a joker would be left over. */
    int worthOf(int set, int jokers) {
        return jokers == 0 ? plain.worthOf(set)
                : set == 0 ? 0 : worth[jokers][set];
    }

    /** Returns the combinations that such dice make. */
    Score split(int set, int jokers) {
        if (jokers == 0) {
            return plain.split(set);
        }
        int used = leadJokers[jokers][set];
        List<Combination> parts = new ArrayList<>(
                split(restSet[jokers][set], jokers - used).combinations());
        parts.add(single[used][leadSet[jokers][set]]);
        return new Score(worth[jokers][set], parts);
    }
}
