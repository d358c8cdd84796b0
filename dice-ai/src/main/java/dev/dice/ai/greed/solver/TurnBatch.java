package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.solution.WinTable;
import java.util.List;

/**
 * Plays many turns at once, one to a lane, in loops that the JIT vectorises.
 * It computes what {@link TurnTable} does, for the start of the turn alone. One
 * thread's own.
 *
 * <p>
 * Short loops cost more to enter than to run, so each covers a block of rows.
 * That is possible because a die kept gains at least one unit: with each number
 * of dice working one row above the next, no block needs a row of its own.
 */
final class TurnBatch {
    /**
     * Enough for long loops, and few enough to stay in the processor's
     * cache.
     */
    private static final int MAX_LANES = 32;

    private final TurnModel model;
    private final WinTable winTable;
    private final int dice;
    private final int blockRows;
    private final VectorisedRoll[] rolls;
    private final VectorisedRoll firstThrow;
    private final int[] horizons = new int[MAX_LANES];
    private final double[] block;

    /**
     * By dice left, then total and lane: the gain from the better of banking
     * and rolling. Index 0 holds the gain from banking.
     */
    private double[][] best;
    private int lanes;

    TurnBatch(TurnModel model, WinTable winTable) {
        this.model = model;
        this.winTable = winTable;
        dice = model.rules().dice();
        boolean paysEachDie = model.rules().scoring().combinations().stream()
                .allMatch(one -> TurnModel.units(one.points())
                        >= one.dice().size());
        blockRows = paysEachDie ? dice : 1;
        block = new double[blockRows * MAX_LANES];
        best = new double[dice + 1][0];
        double[][] slots = new double[model.maxSlots()][block.length];
        rolls = new VectorisedRoll[dice + 1];
        for (int left = 1; left <= dice; left++) {
            rolls[left] = new VectorisedRoll(model.laterThrow(left), slots);
        }
        firstThrow = new VectorisedRoll(model.firstThrow(), slots);
    }

    /**
     * Finds each turn's gain. It is fastest when neighbours have similar
     * scores.
     */
    void play(List<BustSearch> searches) {
        int groups = (searches.size() + MAX_LANES - 1) / MAX_LANES;
        for (int i = 0; i < groups; i++) {
            playGroup(searches.subList(searches.size() * i / groups,
                    searches.size() * (i + 1) / groups));
        }
    }

    private void playGroup(List<BustSearch> searches) {
        lanes = searches.size();
        int top = 0;
        for (int lane = 0; lane < lanes; lane++) {
            BustSearch search = searches.get(lane);
            horizons[lane] = model.horizon(winTable.stakes(search.mine(),
                    search.theirs(), search.bust()), 1);
            top = Math.max(top, horizons[lane]);
        }
        int rows = top + model.maxGain();
        if (best[0].length < rows * lanes) {
            best = new double[dice + 1][2 * rows * lanes];
        }
        for (int lane = 0; lane < lanes; lane++) {
            fillBanks(searches.get(lane), lane, rows);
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
            searches.get(lane).report(block[lane], model
                    .reach(model.leastBank(searches.get(lane).mine() > 0)));
        }
    }

    private void fillBanks(BustSearch search, int lane, int rows) {
        int least = model.leastBank(search.mine() > 0);
        for (int total = 1; total < rows; total++) {
            best[0][total * lanes + lane] = total < least ? 0 : Math.max(0,
                    winTable.afterBank(search.mine() + total, search.theirs())
                            - search.bust());
        }
    }

    private void fillBlock(int left, int from, int to) {
        if (from < to) {
            rolls[left].expect(best, from, lanes, block, (to - from) * lanes);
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
