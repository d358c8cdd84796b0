package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnGraph;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnRecurrence;
import dev.dice.ai.greed.solution.WinTable;

/**
 * Runs the {@link TurnRecurrence} for many turns at once, one to a lane, in
 * loops that the JIT vectorises. It gives only the start of each turn. One
 * thread's own.
 *
 * <p>
 * Short loops cost more to enter than to run, so each covers a block of rows.
 * That is possible where a die kept gains at least one unit: with each number
 * of dice working one row above the next, no block needs a row of its own.
 */
final class TurnBatch {
    /**
     * Enough for long loops, and few enough to stay in the processor's
     * cache.
     */
    static final int MAX_LANES = 32;

    private final TurnModel model;
    private final TurnRecurrence recurrence;
    private final WinTable winTable;
    private final int dice;
    private final int blockRows;

    /** The nodes, fewest dice first. */
    private final int[] order;
    private final VectorisedRoll[] rolls;
    private final VectorisedRoll firstRoll;
    private final double[] block;
    private final Stakes[] stakes = new Stakes[MAX_LANES];

    /** By row of a block and lane: the gain from a winning roll. */
    private final double[] wins;

    // By total and lane: the gain from banking, and at each stop that a keep
    // leads to.
    private double[] banks = {};
    private final double[][] values;
    private int lanes;

    TurnBatch(TurnModel model, WinTable winTable) {
        this.model = model;
        this.winTable = winTable;
        recurrence = model.recurrence();
        TurnGraph graph = model.graph();
        dice = model.rules().dice();
        blockRows = paysEachDie(graph) ? dice : 1;
        block = new double[blockRows * MAX_LANES];
        wins = new double[block.length];
        values = new double[recurrence.stride()][];
        double[][] slots = new double[recurrence.maxSlots()][block.length];
        order = new int[graph.size()];
        rolls = new VectorisedRoll[graph.size()];
        int count = 0;
        for (int left = 1; left <= dice; left++) {
            for (int node = 0; node < order.length; node++) {
                if (graph.node(node).dice() == left
                        && (recurrence.isReached(2 * node)
                                || recurrence.isReached(2 * node + 1))) {
                    order[count] = node;
                    rolls[count++] =
                            new VectorisedRoll(graph.node(node), slots);
                }
            }
        }
        firstRoll = new VectorisedRoll(graph.firstRoll(), slots);
    }

    private static boolean paysEachDie(TurnGraph graph) {
        for (int node = 0; node < graph.size(); node++) {
            RollOutcomes roll = graph.node(node);
            for (int option = 0; option < roll.options(); option++) {
                int left = graph.node(roll.stop(option) / 2).dice();
                if (roll.gain(option) < (left < roll.dice() ? roll.dice() - left
                        : roll.dice())) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Adds a turn as the next lane. It is fastest when neighbours have similar
     * scores.
     */
    void add(int mine, int theirs, double bust) {
        stakes[lanes++] = winTable.stakes(mine, theirs, bust);
    }

    /**
     * Finds the gain over a bust of each turn added, by lane. The array is
     * good until the next call.
     */
    double[] play() {
        int top = 0;
        for (int lane = 0; lane < lanes; lane++) {
            top = Math.max(top, model.horizon(stakes[lane], 1));
        }
        int rows = top + recurrence.maxGain();
        makeRoom(rows);
        for (int lane = 0; lane < lanes; lane++) {
            fillBanks(lane, rows);
        }
        for (int stop = 0; stop < values.length; stop++) {
            if (values[stop] != null) {
                fillLast(stop, top, rows);
            }
        }
        for (int end = top; end > 1 - dice; end -= blockRows) {
            for (int i = 0; i < rolls.length && rolls[i] != null; i++) {
                int skewed = end + (blockRows == 1 ? 0
                        : dice - model.graph().node(order[i]).dice());
                fillBlock(i, Math.max(1, skewed - blockRows),
                        Math.min(top, skewed));
            }
        }
        firstRoll.expect(values, 0, lanes, wins, block, lanes);
        lanes = 0;
        return block;
    }

    private void makeRoom(int rows) {
        if (banks.length < rows * lanes) {
            banks = new double[rows * MAX_LANES * 2];
            for (int stop = 0; stop < values.length; stop++) {
                values[stop] = recurrence.isReached(stop)
                        ? new double[banks.length] : null;
            }
        }
    }

    private void fillBanks(int lane, int rows) {
        Stakes own = stakes[lane];
        double bust = own.afterBust();
        int least = own.leastBank();
        int most = own.mostTotal();
        for (int total = 1; total < rows; total++) {
            banks[total * lanes + lane] = total < least || total > most ? 0
                    : Math.max(0, own.afterBank(total, 0) - bust);
        }
        for (int row = 0; row < blockRows; row++) {
            wins[row * lanes + lane] = 1 - bust;
        }
    }

    private void fillLast(int stop, int from, int to) {
        for (int total = from; total < to; total++) {
            for (int lane = 0; lane < lanes; lane++) {
                values[stop][total * lanes + lane] = recurrence.lastValue(stop,
                        banks[total * lanes + lane], wins[lane]);
            }
        }
        clearPastCeiling(values[stop], from, to);
    }

    private void fillBlock(int index, int from, int to) {
        if (from >= to) {
            return;
        }
        int count = (to - from) * lanes;
        rolls[index].expect(values, from, lanes, wins, block, count);
        double[] rolling = values[2 * order[index]];
        double[] choosing = values[2 * order[index] + 1];
        if (rolling != null) {
            System.arraycopy(block, 0, rolling, from * lanes, count);
            clearPastCeiling(rolling, from, to);
        }
        if (choosing != null) {
            for (int i = 0, cell = from * lanes; i < count; i++, cell++) {
                choosing[cell] =
                        block[i] > banks[cell] ? block[i] : banks[cell];
            }
            clearPastCeiling(choosing, from, to);
        }
    }

    /** A keep that would pass the ceiling is worth what a bust is. */
    private void clearPastCeiling(double[] cells, int from, int to) {
        for (int lane = 0; lane < lanes && stakes[0].mostTotal()
                <= winTable.players().target() - winTable.players().lowest();
                lane++) {
            for (int total = Math.max(from, stakes[lane].mostTotal() + 1);
                    total < to; total++) {
                cells[total * lanes + lane] = 0;
            }
        }
    }
}
