package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.turn.Duel;
import dev.dice.ai.greed.turn.TurnModel;
import dev.dice.ai.greed.turn.TurnTable;
import java.util.List;

/**
 * Plays many turns at once, one to a lane, in loops that the JIT vectorises. It
 * computes what {@link TurnTable} does, for the start of the turn alone. One
 * thread's own.
 *
 * <p>Short loops cost more to enter than to run, so each covers a block of
 * rows. That is possible because a die kept gains at least one unit: with each
 * number of dice working one row above the next, no block needs a row of its
 * own.
 */
final class Lanes {
    /**
     * Enough for long loops, and few enough to stay in the processor's cache.
     */
    private static final int MAX_LANES = 32;

    private final TurnModel model;
    private final Duel duel;
    private final int dice;
    private final int blockRows;
    private final Kernel[] kernels;
    private final Kernel firstThrow;
    private final int[] horizons = new int[MAX_LANES];
    private final double[] block;

    /**
     * By dice left, then total and lane: the gain from the better of banking
     * and rolling. Index 0 holds the gain from banking.
     */
    private double[][] best;
    private int lanes;

    Lanes(TurnModel model, Duel duel) {
        this.model = model;
        this.duel = duel;
        dice = model.rules().dice();
        boolean paysEachDie = model.rules().scoring().combinations().stream()
                .allMatch(one -> TurnModel.units(one.points())
                        >= one.dice().size());
        blockRows = paysEachDie ? dice : 1;
        block = new double[blockRows * MAX_LANES];
        best = new double[dice + 1][0];
        double[][] slots = new double[model.maxSlots()][block.length];
        kernels = new Kernel[dice + 1];
        for (int left = 1; left <= dice; left++) {
            kernels[left] = new Kernel(model.laterThrow(left), slots);
        }
        firstThrow = new Kernel(model.firstThrow(), slots);
    }

    /**
     * Finds each side's gain. It is fastest when neighbours have similar
     * scores.
     */
    void play(List<Side> sides) {
        int groups = (sides.size() + MAX_LANES - 1) / MAX_LANES;
        for (int i = 0; i < groups; i++) {
            playGroup(sides.subList(sides.size() * i / groups,
                    sides.size() * (i + 1) / groups));
        }
    }

    private void playGroup(List<Side> sides) {
        lanes = sides.size();
        int top = 0;
        for (int lane = 0; lane < lanes; lane++) {
            Side side = sides.get(lane);
            horizons[lane] = model.horizon(
                    duel.stakes(side.mine(), side.theirs(), side.bust()), 1);
            top = Math.max(top, horizons[lane]);
        }
        int rows = top + model.maxGain();
        if (best[0].length < rows * lanes) {
            best = new double[dice + 1][2 * rows * lanes];
        }
        for (int lane = 0; lane < lanes; lane++) {
            fillBanks(sides.get(lane), lane, rows);
        }
        for (int left = 1; left <= dice; left++) {
            for (int total = top; total < rows; total++) {
                settle(left, total, 0);
            }
        }
        for (int end = top; end > 1 - dice; end -= blockRows) {
            for (int left = 1; left <= dice; left++) {
                int skewed = end + (blockRows == 1 ? 0 : dice - left);
                fillBlock(left, Math.max(1, skewed - blockRows),
                        Math.min(top, skewed));
            }
        }
        firstThrow.expect(best, 0, lanes, block, lanes);
        for (int lane = 0; lane < lanes; lane++) {
            sides.get(lane).report(block[lane],
                    model.reach(model.leastBank(sides.get(lane).mine() > 0)));
        }
    }

    private void fillBanks(Side side, int lane, int rows) {
        int least = model.leastBank(side.mine() > 0);
        for (int total = 1; total < rows; total++) {
            best[0][total * lanes + lane] = total < least ? 0
                    : Math.max(0,
                            duel.afterBank(side.mine() + total, side.theirs())
                                    - side.bust());
        }
    }

    private void fillBlock(int left, int from, int to) {
        if (from < to) {
            kernels[left].expect(best, from, lanes, block, (to - from) * lanes);
        }
        for (int total = from; total < to; total++) {
            settle(left, total, (total - from) * lanes);
        }
    }

    /**
     * Stores a row. Each lane stops at its own horizon, so its result does not
     * depend on which others run beside it.
     */
    private void settle(int left, int total, int inBlock) {
        boolean forced = left == dice && model.isForced();
        double share = forced ? model.hotShare() : 1;
        double[] banks = best[0];
        double[] values = best[left];
        for (int lane = 0; lane < lanes; lane++) {
            double bank = banks[total * lanes + lane];
            double roll = block[inBlock + lane];
            values[total * lanes + lane] = total >= horizons[lane]
                    ? bank * share : forced || roll > bank ? roll : bank;
        }
    }
}
