package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.PlayerIndex;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Solves a game in which a third bust costs points, by sweeping over all
 * positions until they settle.
 *
 * <p>
 * A bank raises the sum of the scores, and a bust the sum of the busts in a
 * row. So in falling order of those two sums, every position finds those after
 * it up to date, but for the one that paying leads to. That one is taken from
 * the sweep before, and moved as much as this sweep has moved a position with
 * the same lead a little later in the game.
 */
final class SweepSolver {
    /**
     * Sweeps stop when all further ones together would change no chance by
     * this much.
     */
    private static final double SETTLED = 2e-9;
    private static final int MAX_SWEEPS = 1000;
    private static final double EVEN_CHANCE = 0.5;

    /**
     * What a sweep is taken to leave of the error, until two have been
     * compared.
     */
    private static final double USUAL_RATIO = 0.03;
    private static final double WORST_RATIO = 0.99;
    private static final int MOST_BUSTS = 2;

    private final TurnModel model;
    private final PlayerIndex players;
    private final double[][] chances;

    /** The same as the sweep before left them. */
    private final double[][] earlier;
    private boolean foresees;

    SweepSolver(TurnModel model, PlayerIndex players) {
        this.model = model;
        this.players = players;
        chances = new double[players.size()][players.size()];
        earlier = new double[players.size()][];
        for (double[] row : chances) {
            Arrays.fill(row, EVEN_CHANCE);
        }
        // A wipe leads too far back for any later position to be like it.
        foresees = model.rules().bustPenalty() > 0;
    }

    double[][] run(Workers workers, DoubleConsumer progress) {
        WinTable table = new WinTable(model, players, chances, WinTable.EXACT);
        List<TurnBatch> batches = new ArrayList<>();
        while (batches.size() < workers.size()) {
            batches.add(new TurnBatch(model, table));
        }
        double done = 0;
        double change = 1;
        double ratio = USUAL_RATIO;
        for (int sweep = 0;
                sweep < MAX_SWEEPS && change * ratio / (1 - ratio) > SETTLED;
                sweep++) {
            double from = done;
            double share = (1 - done)
                    / Math.ceil(Math.log(SETTLED * (1 - ratio) / ratio / change)
                            / Math.log(ratio));
            sweep(workers, batches, part -> progress
                    .accept(Math.min(WORST_RATIO, from + share * part)));
            done += share;
            double before = change;
            change = largestChange();
            ratio = sweep == 0 ? USUAL_RATIO
                    : Math.min(WORST_RATIO, change / before);
            // Where penalties are the rule, foresight can overshoot.
            foresees &= 2 * ratio < 1;
        }
        progress.accept(1);
        return chances;
    }

    private void sweep(Workers workers, List<TurnBatch> batches,
            DoubleConsumer progress) {
        for (int row = 0; row < chances.length; row++) {
            earlier[row] = chances[row].clone();
        }
        int scores = players.target() - players.lowest();
        double work = 0;
        for (int sum = 2 * players.target() - 2; sum >= 2 * players.lowest();
                sum--) {
            List<int[]> pairs = pairs(sum);
            int groups = (pairs.size() + TurnBatch.MAX_LANES - 1)
                    / TurnBatch.MAX_LANES;
            workers.run(part -> {
                for (int group = part; group < groups;
                        group += batches.size()) {
                    update(batches.get(part),
                            pairs.subList(pairs.size() * group / groups,
                                    pairs.size() * (group + 1) / groups));
                }
            });
            // A turn's cost grows with the distance to the target.
            work += (scores
                    - Math.abs(sum - players.target() - players.lowest() + 1))
                    * (2.0 * players.target() - sum);
            progress.accept(Math.min(1,
                    work / ((double) scores * scores * (scores + 1))));
        }
    }

    /**
     * Returns the pairs of standings whose scores have a sum; each in one
     * order only, unless the place in the round matters.
     */
    private List<int[]> pairs(int sum) {
        List<int[]> pairs = new ArrayList<>();
        int opened = players.target() - players.lowest();
        for (int one = 0; one < players.standings(); one++) {
            int first = players.places() == 1 ? one : 0;
            int rung = sum - players.score(one) - players.lowest();
            if (rung >= first && rung < opened) {
                pairs.add(new int[] {one, rung});
            }
            for (int other = Math.max(first, opened);
                    other < players.standings(); other++) {
                if (players.score(one) + players.score(other) == sum) {
                    pairs.add(new int[] {one, other});
                }
            }
        }
        return pairs;
    }

    /**
     * Updates some pairs for all counts of busts, with either player to
     * move.
     */
    private void update(TurnBatch batch, List<int[]> pairs) {
        for (int busts = 2 * MOST_BUSTS; busts >= 0; busts--) {
            for (int own = Math.max(0, busts - MOST_BUSTS);
                    own <= Math.min(MOST_BUSTS, busts); own++) {
                update(batch, pairs, 0, own, busts - own);
                update(batch, pairs, 1, own, busts - own);
            }
        }
    }

    private void update(TurnBatch batch, List<int[]> pairs, int side,
            int ownBusts, int otherBusts) {
        int[] mine = new int[pairs.size()];
        int[] theirs = new int[mine.length];
        double[] busts = new double[mine.length];
        int places = players.places();
        for (int lane = 0; lane < mine.length; lane++) {
            mine[lane] =
                    players.of(side % places, ownBusts, pairs.get(lane)[side]);
            theirs[lane] = players.of((1 - side) % places, otherBusts,
                    pairs.get(lane)[1 - side]);
            int after = players.afterBust(mine[lane]);
            busts[lane] = 1 - (ownBusts == MOST_BUSTS && foresees
                    ? foresee(theirs[lane], mine[lane], after)
                    : chances[theirs[lane]][after]);
            batch.add(mine[lane], theirs[lane], busts[lane]);
        }
        double[] gains = batch.play();
        for (int lane = 0; lane < mine.length; lane++) {
            chances[mine[lane]][theirs[lane]] = busts[lane] + gains[lane];
        }
    }

    /**
     * Guesses what this sweep will make of a mover's chance after the other
     * has paid.
     */
    private double foresee(int mover, int payer, int paid) {
        // Together the two must gain more than was paid, to be up to date.
        int gap = players.score(payer) - players.score(paid) + 1;
        int forward =
                Math.min(gap / 2, players.target() - 1 - players.score(mover));
        if (gap == 1
                || players.score(paid) + gap - forward >= players.target()) {
            return chances[mover][paid];
        }
        int laterMover = players.opened(mover) + forward;
        int laterPayer = players.opened(paid) + gap - forward;
        return Math.max(0,
                Math.min(1,
                        chances[mover][paid] + chances[laterMover][laterPayer]
                                - earlier[laterMover][laterPayer]));
    }

    private double largestChange() {
        double largest = 0;
        for (int mine = 0; mine < chances.length; mine++) {
            for (int theirs = 0; theirs < chances.length; theirs++) {
                if (players.isExact(mine) && players.isExact(theirs)) {
                    largest = Math.max(largest, Math.abs(
                            chances[mine][theirs] - earlier[mine][theirs]));
                }
            }
        }
        return largest;
    }
}
