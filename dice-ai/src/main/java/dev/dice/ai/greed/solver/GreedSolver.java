package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.greed.GreedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the winning chance at the start of every turn.
 *
 * <p>
 * Banking raises the sum of the scores, so sums are solved from the highest
 * down. Within a sum, (a, b) and (b, a) lead to each other by busting: each
 * one's bust is worth what the other fails to win. Secant steps close that
 * loop, from a first guess extrapolated from the sums already solved.
 */
public final class GreedSolver {
    /** The largest target solved, in points. */
    public static final int MAX_TARGET = 20_000;

    /**
     * A step this small is taken on trust; what error it leaves is a small
     * fraction of it.
     */
    private static final double LAST_STEP = 2e-8;

    /** The same for a first step, whose slope is only a guess. */
    private static final double ONLY_STEP = 1e-10;
    private static final int MAX_PASSES = 12;
    private static final int HALVINGS = 44;
    private static final double EVEN_CHANCE = 0.5;

    private final TurnModel model;
    private final int target;
    private final double[][] chances;
    private final double[][] slopes;
    private final int maxPasses;

    GreedSolver(TurnModel model, int maxPasses) {
        this.model = model;
        this.maxPasses = maxPasses;
        target = model.target();
        chances = new double[target][target];
        slopes = new double[target][target];
    }

    /** Tells whether the two-player game can be solved exactly. */
    public static boolean canSolve(GreedRules rules) {
        return rules.bustPenalty() == 0 && rules.target() <= MAX_TARGET;
    }

    /**
     * Returns the mover's chance by their score and the other's, reporting the
     * share done as it goes.
     */
    public static double[][] solve(TurnModel model, Workers workers,
            DoubleConsumer progress) {
        return new GreedSolver(model, MAX_PASSES).run(workers, progress);
    }

    double[][] run(Workers workers, DoubleConsumer progress) {
        WinTable winTable = new WinTable(model, chances, WinTable.EXACT);
        int parts = workers.size();
        List<TurnBatch> batch = IntStream.range(0, parts)
                .mapToObj(part -> new TurnBatch(model, winTable))
                .collect(Collectors.toList());
        double work = 0;
        for (int sum = 2 * target - 2; sum >= 0; sum--) {
            int current = sum;
            int lowest = Math.max(0, sum - target + 1);
            workers.run(part -> settle(batch.get(part), current, lowest + part,
                    parts));
            // A turn's cost grows with the distance to the target.
            work += (sum - 2 * lowest + 1) * (2.0 * target - sum);
            progress.accept(work / ((double) target * target * (target + 1)));
        }
        return chances;
    }

    /** Solves every so many pairs of one sum. */
    private void settle(TurnBatch batch, int sum, int lowest, int every) {
        List<BustSearch[]> open = new ArrayList<>();
        for (int low = lowest; 2 * low <= sum; low += every) {
            BustSearch trailer = guess(low, sum - low);
            open.add(new BustSearch[] {trailer,
                    2 * low == sum ? trailer : guess(sum - low, low)});
        }
        for (int pass = 0; pass < maxPasses && !open.isEmpty(); pass++) {
            List<BustSearch> searches = new ArrayList<>();
            open.forEach(pair -> searches.add(pair[0]));
            for (int i = open.size() - 1; i >= 0; i--) {
                if (open.get(i)[1].mine() != open.get(i)[0].mine()) {
                    searches.add(open.get(i)[1]);
                }
            }
            batch.play(searches);
            double limit = pass == 0 ? ONLY_STEP : LAST_STEP;
            open.removeIf(pair -> step(pair[0], pair[1]) < limit);
        }
        open.forEach(pair -> bisect(batch, pair[0], pair[1]));
    }

    private BustSearch guess(int mine, int theirs) {
        return new BustSearch(mine, theirs,
                1 - extrapolate(chances, theirs, mine),
                extrapolate(slopes, mine, theirs));
    }

    private double extrapolate(double[][] table, int a, int b) {
        if (a + 1 == target || b + 1 == target) {
            return a + 1 < target ? table[a + 1][b]
                    : b + 1 < target ? table[a][b + 1] : EVEN_CHANCE;
        }
        double guess = table[a + 1][b] + table[a][b + 1] - table[a + 1][b + 1];
        if (a + 2 == target || b + 2 == target) {
            return guess;
        }
        // Add the error that the same guess made one step up the diagonal.
        return guess + table[a + 1][b + 1] - (table[a + 2][b + 1]
                + table[a + 1][b + 2] - table[a + 2][b + 2]);
    }

    /**
     * Both gains equal 1 minus both busts. Solves that with the gains taken as
     * straight lines, stores the result and returns the size of the step.
     */
    private double step(BustSearch one, BustSearch other) {
        double excess = 1 - one.bust() - other.bust() - one.gain();
        double first = (one.gain() - other.gain() + other.slope() * excess)
                / (one.slope() + other.slope() - one.slope() * other.slope());
        double second = excess - (1 - one.slope()) * first;
        double otherBust = other.bust() + second;
        one.tryBust(one.bust() + first);
        other.tryBust(otherBust);
        store(one, other);
        return Math.max(Math.abs(first), Math.abs(second));
    }

    /** Slow but sure, for a pair whose secants circle a kink. */
    private void bisect(TurnBatch batch, BustSearch one, BustSearch other) {
        BustSearch reply =
                new BustSearch(other.mine(), other.theirs(), 0, other.slope());
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            one.tryBust((low + high) / 2);
            batch.play(List.of(one));
            reply.tryBust(1 - one.bust() - one.gain());
            batch.play(List.of(reply));
            if (one.gain() > reply.gain()) {
                low = one.bust();
            } else {
                high = one.bust();
            }
        }
        store(one, reply);
    }

    private void store(BustSearch one, BustSearch other) {
        chances[one.mine()][other.mine()] = 1 - other.bust();
        chances[other.mine()][one.mine()] = 1 - one.bust();
        slopes[one.mine()][other.mine()] = one.slope();
        slopes[other.mine()][one.mine()] = other.slope();
    }
}
