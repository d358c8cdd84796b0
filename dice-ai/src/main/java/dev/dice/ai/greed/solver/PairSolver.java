package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.PlayerIndex;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Solves a game in which a bust costs only the turn.
 *
 * <p>
 * Banking raises the sum of the scores, so sums are solved from the highest
 * down. Within a sum, (a, b) and (b, a) lead to each other by busting: each
 * one's bust is worth what the other fails to win. Secant steps close that
 * loop, from a first guess extrapolated from the sums already solved.
 */
final class PairSolver {
    /**
     * A step this small is taken on trust; what error it leaves is a small
     * fraction of it.
     */
    private static final double LAST_STEP = 2e-8;

    /**
     * The same under loaded dice, whose passes are dear; but not for a first
     * step, whose slope is only a guess. It leaves about 1e-8.
     */
    private static final double LAST_LOADED_STEP = 1e-6;

    private static final int MAX_PASSES = 12;
    private static final int HALVINGS = 44;
    private static final double EVEN_CHANCE = 0.5;

    private final TurnModel model;
    private final PlayerIndex players;
    private final int target;
    private final double[][] chances;
    private final double[][] slopes;
    private final int maxPasses;

    PairSolver(TurnModel model, PlayerIndex players) {
        this(model, players, MAX_PASSES);
    }

    PairSolver(TurnModel model, PlayerIndex players, int maxPasses) {
        this.model = model;
        this.players = players;
        this.maxPasses = maxPasses;
        target = players.target();
        chances = new double[players.size()][players.size()];
        slopes = new double[players.size()][players.size()];
    }

    double[][] run(Workers workers, DoubleConsumer progress) {
        WinTable winTable =
                new WinTable(model, players, chances, WinTable.EXACT);
        int parts = workers.size();
        List<TurnBatch[]> batch = IntStream.range(0, parts)
                .mapToObj(part -> TurnBatch.bySeat(model, winTable))
                .collect(Collectors.toList());
        double work = 0;
        for (int sum = 2 * target - 2; sum >= 0; sum--) {
            int current = sum;
            int lowest = Math.max(0, sum - target + 1);
            // Where the place matters, (a, b) and (b, a) are
            // different pairs.
            int pairs = (players.places() == 1 ? sum / 2 : sum - lowest)
                    - lowest + 1;
            int groups = TurnBatch.groups(pairs);
            workers.run(part -> {
                for (int group = part; group < groups; group += parts) {
                    for (int place = 0; 2 * place < players.places(); place++) {
                        settle(batch.get(part), place, current,
                                lowest + pairs * group / groups,
                                lowest + pairs * (group + 1) / groups);
                    }
                }
            });
            // A turn's cost grows with the distance to the target.
            work += (sum - 2 * lowest + 1) * (2.0 * target - sum);
            progress.accept(work / ((double) target * target * (target + 1)));
        }
        return chances;
    }

    /** Solves the pairs of one sum whose first score lies in a range. */
    private void settle(TurnBatch[] batch, int place, int sum, int from,
            int to) {
        List<BustSearch[]> open = new ArrayList<>();
        for (int score = from; score < to; score++) {
            int one = players.of(place, 0, score);
            int other =
                    players.of(players.places() - 1 - place, 0, sum - score);
            BustSearch first = guess(one, other);
            open.add(new BustSearch[] {first,
                    other == one ? first : guess(other, one)});
        }
        List<BustSearch[]> unsure = new ArrayList<>();
        for (int pass = 0; pass < maxPasses && !open.isEmpty(); pass++) {
            play(batch, open, 0);
            play(batch, open, 1);
            double limit = pass > 0 && model.rules().hasLoadedDice()
                    ? LAST_LOADED_STEP : LAST_STEP;
            open.removeIf(pair -> pair[0].gain() + pair[1].gain() == 0
                    ? unsure.add(pair) : step(pair[0], pair[1]) < limit);
        }
        unsure.addAll(open);
        unsure.forEach(pair -> bisect(batch, pair[0], pair[1]));
    }

    private void play(TurnBatch[] bySeat, List<BustSearch[]> pairs, int side) {
        TurnBatch batch = bySeat[side];
        TurnModel own = model.ofSeat(side);
        for (BustSearch[] pair : pairs) {
            batch.add(pair[side].mine(), pair[side].theirs(),
                    pair[side].bust());
        }
        double[] gains = batch.play();
        for (int lane = 0; lane < pairs.size(); lane++) {
            BustSearch search = pairs.get(lane)[side];
            search.report(gains[lane],
                    own.reach(players.leastBank(search.mine())));
        }
    }

    private BustSearch guess(int mine, int theirs) {
        return new BustSearch(mine, theirs,
                1 - extrapolate(chances, theirs, mine),
                extrapolate(slopes, mine, theirs));
    }

    private double extrapolate(double[][] table, int a, int b) {
        int aLeft = target - players.score(a) - 1;
        int bLeft = target - players.score(b) - 1;
        if (aLeft == 0 || bLeft == 0) {
            return aLeft > 0 ? table[a + 1][b]
                    : bLeft > 0 ? table[a][b + 1] : EVEN_CHANCE;
        }
        double guess = table[a + 1][b] + table[a][b + 1] - table[a + 1][b + 1];
        if (aLeft == 1 || bLeft == 1) {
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

    /**
     * Slow but sure, for a pair whose secants circle a kink. Where neither
     * player can gain by any bank, the game never ends, and counts as even as
     * it can.
     */
    private void bisect(TurnBatch[] batch, BustSearch one, BustSearch other) {
        BustSearch reply =
                new BustSearch(other.mine(), other.theirs(), 0, other.slope());
        List<BustSearch[]> pair = new ArrayList<>();
        pair.add(new BustSearch[] {one, reply});
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            one.tryBust((low + high) / 2);
            play(batch, pair, 0);
            reply.tryBust(1 - one.bust() - one.gain());
            play(batch, pair, 1);
            if (one.gain() == reply.gain()
                    ? one.gain() == 0 && one.bust() < EVEN_CHANCE
                    : one.gain() > reply.gain()) {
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
