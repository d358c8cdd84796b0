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
 * the sweep before; in the first sweep, from a position with the same lead a
 * little later in the game.
 */
final class SweepSolver {
    /**
     * Sweeps stop when all further ones together would change no chance by
     * this much.
     */
    static final double SETTLED = 1e-8;
    private static final int MAX_SWEEPS = 100_000;
    private static final double EVEN_CHANCE = 0.5;

    /**
     * What a sweep is taken to leave of the error, until two have been
     * compared.
     */
    private static final double USUAL_RATIO = 0.08;
    private static final double WORST_RATIO = 0.999;
    private static final int MOST_BUSTS = 2;

    private final TurnModel model;
    private final PlayerIndex players;
    private final double[][] chances;

    /** The same as the sweep before left them. */
    private final double[][] earlier;
    private boolean isFirstSweep = true;

    SweepSolver(TurnModel model, PlayerIndex players) {
        this.model = model;
        this.players = players;
        chances = new double[players.size()][players.size()];
        earlier = new double[players.size()][];
        for (double[] row : chances) {
            Arrays.fill(row, EVEN_CHANCE);
        }
    }

    double[][] run(Workers workers, DoubleConsumer progress) {
        WinTable table = new WinTable(model, players, chances, WinTable.EXACT);
        List<TurnBatch[]> batches = new ArrayList<>();
        while (batches.size() < workers.size()) {
            batches.add(TurnBatch.bySeat(model, table));
        }
        double done = 0;
        double change = 1;
        double ratio = USUAL_RATIO;
        double latestRatio = USUAL_RATIO;
        for (int sweep = 0;
                sweep < MAX_SWEEPS && change * ratio / (1 - ratio) > SETTLED;
                sweep++) {
            double from = done;
            double share = (1 - done)
                    / Math.ceil(Math.log(SETTLED * (1 - ratio) / ratio / change)
                            / Math.log(ratio));
            sweep(workers, batches, part -> progress
                    .accept(Math.min(1, from + share * part)));
            done += share;
            double before = change;
            change = largestChange();
            // One sweep may gain much more than the next, so the worse of two
            // counts.
            ratio = latestRatio;
            latestRatio = isFirstSweep ? USUAL_RATIO
                    : Math.min(WORST_RATIO, change / before);
            ratio = Math.max(ratio, latestRatio);
            isFirstSweep = false;
        }
        progress.accept(1);
        return chances;
    }

    private void sweep(Workers workers, List<TurnBatch[]> batches,
            DoubleConsumer progress) {
        for (int row = 0; row < chances.length; row++) {
            earlier[row] = chances[row].clone();
        }
        int scores = players.target() - players.lowest();
        double work = 0;
        for (int sum = 2 * players.target() - 2; sum >= 2 * players.lowest();
                sum--) {
            List<int[]> pairs = pairs(sum);
            int groups = TurnBatch.groups(pairs.size());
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
     * order only, unless the place matters.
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
    private void update(TurnBatch[] bySeat, List<int[]> pairs) {
        for (int busts = 2 * MOST_BUSTS; busts >= 0; busts--) {
            List<int[]> turns = new ArrayList<>();
            for (int side = 0; side < 2; side++) {
                for (int place = 0; 2 * place < players.places(); place++) {
                    addTurns(turns, pairs, side,
                            side == 0 ? place : players.places() - 1 - place,
                            busts);
                }
                // Only turns with the same dice can share a batch.
                if (side == 1 || players.seats() == 2) {
                    playAll(bySeat[side], turns);
                    turns.clear();
                }
            }
        }
    }

    /** Adds the turns of one side of the pairs, for a sum of the busts. */
    private void addTurns(List<int[]> turns, List<int[]> pairs, int side,
            int place, int busts) {
        for (int[] pair : pairs) {
            for (int own = Math.max(0, busts - MOST_BUSTS);
                    own <= Math.min(MOST_BUSTS, busts); own++) {
                turns.add(new int[] {players.of(place, own, pair[side]),
                        players.of(players.places() - 1 - place, busts - own,
                                pair[1 - side])});
            }
        }
    }

    private void playAll(TurnBatch batch, List<int[]> turns) {
        int batches = turns.size() <= TurnBatch.MAX_LANES ? 1
                : TurnBatch.groups(turns.size());
        for (int i = 0; i < batches; i++) {
            play(batch, turns.subList(turns.size() * i / batches,
                    turns.size() * (i + 1) / batches));
        }
    }

    /** Takes each turn as its mover and the other player. */
    private void play(TurnBatch batch, List<int[]> turns) {
        double[] busts = new double[turns.size()];
        for (int lane = 0; lane < busts.length; lane++) {
            int mine = turns.get(lane)[0];
            int theirs = turns.get(lane)[1];
            int after = players.afterBust(mine);
            busts[lane] = 1 - (isFirstSweep && players.busts(mine) == MOST_BUSTS
                    ? guess(theirs, mine, after) : chances[theirs][after]);
            batch.add(mine, theirs, busts[lane]);
        }
        double[] gains = batch.play();
        for (int lane = 0; lane < busts.length; lane++) {
            chances[turns.get(lane)[0]][turns.get(lane)[1]] =
                    busts[lane] + gains[lane];
        }
    }

    /** Guesses a mover's chance after the other has paid. */
    private double guess(int mover, int payer, int paid) {
        // Together the two must gain more than was paid, to be up to date.
        int gap = players.score(payer) - players.score(paid) + 1;
        int last = players.target() - 1;
        int payerGains = Math.min(last - players.score(paid),
                gap - Math.min(gap / 2, last - players.score(mover)));
        int moverGains =
                Math.min(last - players.score(mover), gap - payerGains);
        return chances[players.opened(mover) + moverGains][players.opened(paid)
                + payerGains];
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
