package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.strategy.PickLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rising whole numbers that stand for a whole range: every one at first, then
 * ever further apart. Immutable.
 */
final class Ladder {
    private static final int DECADE = 10;

    /**
     * Round numbers that repeat in every decade. The best number of dice is
     * the more delicate choice.
     */
    private static final int[] DICE_STEPS =
            {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};
    private static final int[] SIDES_STEPS = {10, 15, 20, 30, 50, 70};
    private static final int EVERY_DICE_TO = 20;

    private final int[] rungs;

    private Ladder(int[] rungs) {
        this.rungs = rungs;
    }

    /** The numbers of dice worth weighing under a limit. */
    static Ladder ofDice(int limit) {
        return ofPicks(1, EVERY_DICE_TO, DICE_STEPS, limit);
    }

    /** The numbers of sides worth weighing under a limit. */
    static Ladder ofSides(int limit) {
        return ofPicks(2, DECADE, SIDES_STEPS, limit);
    }

    private static Ladder ofPicks(int least, int everyTo, int[] steps,
            int limit) {
        List<Integer> picks = new ArrayList<>();
        int whole = limit <= PickLimit.MAX_EXACT ? limit - 1 : everyTo;
        for (int pick = least; pick <= whole; pick++) {
            picks.add(pick);
        }
        for (int scale = 1; scale < limit; scale *= DECADE) {
            for (int step : steps) {
                if (step * scale > whole && step * scale < limit) {
                    picks.add(step * scale);
                }
            }
        }
        return ending(picks, limit);
    }

    /**
     * From first to last in steps of 1, or of a rung divided by the fineness
     * if that is more.
     */
    static Ladder widening(int first, int last, int fineness) {
        List<Integer> rungs = new ArrayList<>();
        for (int rung = first; rung < last;
                rung += Math.max(1, rung / fineness)) {
            rungs.add(rung);
        }
        return ending(rungs, last);
    }

    private static Ladder ending(List<Integer> rungs, int last) {
        rungs.add(last);
        return new Ladder(rungs.stream().mapToInt(Integer::intValue).toArray());
    }

    int size() {
        return rungs.length;
    }

    int rung(int index) {
        return rungs[index];
    }

    int last() {
        return rungs[rungs.length - 1];
    }

    /** The index of the lowest rung that is at least a number. */
    int ceiling(int number) {
        int found = Arrays.binarySearch(rungs, number);
        return found >= 0 ? found : -found - 1;
    }

    /**
     * For a number with that {@link #ceiling}: how far it lies towards the
     * rung below, from 0 to 1.
     */
    double shareBelow(int ceiling, int number) {
        return number == rungs[ceiling] ? 0 : (double) (rungs[ceiling] - number)
                / (rungs[ceiling] - rungs[ceiling - 1]);
    }
}
