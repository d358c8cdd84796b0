package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import java.util.Arrays;

/**
 * The stakes of the turns in a {@link TurnBatch}, laid out by total and then
 * by lane, as gains over a bust.
 */
final class BatchStakes {
    static final int NO_DIP = Integer.MAX_VALUE;

    /**
     * A bank that is worth less than the one before by no more than this is
     * rounding.
     */
    private static final double ROUNDING = 1e-14;

    private final TurnModel model;
    private final boolean hasCeiling;
    private final int blockRows;
    private final Stakes[] stakes = new Stakes[TurnBatch.MAX_LANES];

    /** The gains from a winning roll, the same in each row of a block. */
    private final double[] wins;
    private double[] banks = {};

    /**
     * By total: the lowest from there on at which some lane's bank is worth
     * less than the one before.
     */
    private int[] dips = {};
    private int lanes;
    private int top;
    private int lastRow;

    BatchStakes(TurnModel model, boolean hasCeiling, int blockRows) {
        this.model = model;
        this.hasCeiling = hasCeiling;
        this.blockRows = blockRows;
        wins = new double[blockRows * TurnBatch.MAX_LANES];
    }

    void add(Stakes turn) {
        stakes[lanes++] = turn;
    }

    void clear() {
        lanes = 0;
    }

    /** Lays out the turns added. */
    void layOut() {
        top = 0;
        boolean levelsOff = true;
        for (int lane = 0; lane < lanes; lane++) {
            Stakes own = stakes[lane];
            int horizon = model.horizon(own, 1);
            top = Math.max(top, horizon);
            levelsOff &= hasCeiling ? horizon > own.mostTotal()
                    : horizon >= own.leastBank()
                            && own.afterBank(horizon, 0) == 1;
        }
        // Where every higher total wins, or none is legal, one block of rows
        // stands for them all.
        lastRow = levelsOff ? top : top + model.recurrence().maxGain();
        int rows = rows();
        if (dips.length <= rows) {
            dips = new int[rows + rows / 2 + 1];
            banks = new double[dips.length * TurnBatch.MAX_LANES];
        }
        Arrays.fill(dips, NO_DIP);
        for (int lane = 0; lane < lanes; lane++) {
            layOut(lane, rows);
        }
        for (int total = rows - 1; total >= 0; total--) {
            dips[total] = Math.min(dips[total], dips[total + 1]);
        }
    }

    private void layOut(int lane, int rows) {
        Stakes own = stakes[lane];
        double bust = own.afterBust();
        int least = own.leastBank();
        int most = own.mostTotal();
        double before = 0;
        for (int total = 1, cell = lanes + lane; total < rows;
                total++, cell += lanes) {
            double gain = total < least || total > most ? 0
                    : own.afterBank(total, 0) - bust;
            gain = gain > 0 ? gain : 0;
            banks[cell] = gain;
            if (gain < before * (1 - ROUNDING)) {
                dips[total] = total;
            }
            before = gain;
        }
        for (int row = 0; row < blockRows; row++) {
            wins[row * lanes + lane] = 1 - bust;
        }
    }

    int lanes() {
        return lanes;
    }

    /** The total from which no roll is worked out. */
    int top() {
        return top;
    }

    /** Where the last block that is read starts. */
    int lastRow() {
        return lastRow;
    }

    int rows() {
        return lastRow + blockRows;
    }

    /** A new array whenever it had to grow. */
    double[] banks() {
        return banks;
    }

    double[] wins() {
        return wins;
    }

    /**
     * Returns the lowest total, from one on, that some lane would rather not
     * bank than the one before.
     */
    int firstDip(int from) {
        return dips[from];
    }

    /** A keep that would pass the ceiling is worth what a bust is. */
    void clearPastCeiling(double[] cells, int from, int to) {
        for (int lane = 0; hasCeiling && lane < lanes; lane++) {
            for (int total = Math.max(from, stakes[lane].mostTotal() + 1);
                    total < to; total++) {
                cells[total * lanes + lane] = 0;
            }
        }
    }
}
