package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import dev.dice.ai.greed.model.TurnGraph;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnRecurrence;
import dev.dice.ai.greed.solution.WinTable;
import java.util.Arrays;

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

    private static final int NEVER = Integer.MAX_VALUE;

    private final TurnRecurrence recurrence;
    private final WinTable winTable;
    private final int dice;
    private final int blockRows;
    private final boolean mayWin;

    /** The nodes that keeps lead to, fewest dice first, and their rolls. */
    private final int[] nodes;
    private final ShortenedRolls[] rolls;
    private final ShortenedRolls firstRoll;

    private final BatchStakes stakes;
    private final double[] block;

    /**
     * By stop, and then by total and lane: the gain there. After the stops
     * comes the gain from banking.
     */
    private final double[][] values;

    /** By dice: the lowest total so far at which some lane rolls them. */
    private final int[] lowestRolls;

    /**
     * By node in that order, and lane: the gain from rolling at the lowest
     * total worked out.
     */
    private final double[][] latestRolls;

    private int lanes;

    private TurnBatch(TurnModel model, WinTable winTable) {
        this.winTable = winTable;
        recurrence = model.recurrence();
        TurnGraph graph = model.graph();
        dice = model.rules().dice();
        mayWin = !model.rules().scoring().winningRolls().isEmpty();
        blockRows = paysEachDie(graph) ? dice : 1;
        block = new double[blockRows * MAX_LANES];
        stakes = new BatchStakes(model, winTable.players().hasCeiling(),
                blockRows);
        values = new double[recurrence.stride() + 1][];
        lowestRolls = new int[dice + 1];
        ScratchArrays scratch = new ScratchArrays(stakes.wins());
        int[] reached = new int[graph.size()];
        int count = 0;
        for (int left = 1; left <= dice; left++) {
            for (int node = 0; node < reached.length; node++) {
                if (graph.node(node).dice() == left
                        && (recurrence.isReached(2 * node)
                                || recurrence.isReached(2 * node + 1))) {
                    reached[count++] = node;
                }
            }
        }
        nodes = Arrays.copyOf(reached, count);
        rolls = new ShortenedRolls[count];
        for (int i = 0; i < count; i++) {
            rolls[i] = new ShortenedRolls(graph, graph.node(nodes[i]), scratch);
        }
        latestRolls = new double[count][MAX_LANES];
        firstRoll = new ShortenedRolls(graph, graph.firstRoll(), scratch);
    }

    /** Returns a batch for each of two seats; the same, if their dice are. */
    static TurnBatch[] bySeat(TurnModel model, WinTable winTable) {
        TurnBatch first = new TurnBatch(model, winTable);
        return new TurnBatch[] {first, winTable.players().seats() == 1 ? first
                : new TurnBatch(model.ofSeat(1), winTable)};
    }

    private static boolean paysEachDie(TurnGraph graph) {
        for (int node = 0; node < graph.size(); node++) {
            RollOutcomes roll = graph.node(node);
            for (int option = 0; option < roll.options(); option++) {
                int left = graph.diceLeft(roll, option);
                if (roll.gain(option) < (left < roll.dice() ? roll.dice() - left
                        : roll.dice())) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Returns into how many batches so many turns are split: an even number,
     * for two cores. It does not depend on the threads, so neither do the
     * results.
     */
    static int groups(int turns) {
        return Math.min(turns,
                2 * ((turns + 2 * MAX_LANES - 1) / (2 * MAX_LANES)));
    }

    /**
     * Adds a turn as the next lane. It is fastest when neighbours have similar
     * scores.
     */
    void add(int mine, int theirs, double bust) {
        stakes.add(winTable.stakes(mine, theirs, bust));
    }

    /**
     * Finds the gain over a bust of each turn added, by lane. The array is
     * good until the next call.
     */
    double[] play() {
        stakes.layOut();
        lanes = stakes.lanes();
        int top = stakes.top();
        makeRoom();
        Arrays.fill(lowestRolls, mayWin ? top : NEVER);
        for (int stop = 0; stop < recurrence.stride(); stop++) {
            if (values[stop] != null) {
                fillLast(stop, top, stakes.rows());
            }
        }
        for (double[] latest : latestRolls) {
            Arrays.fill(latest, 1);
        }
        for (int end = top; end > 1 - dice; end -= blockRows) {
            for (int i = 0; i < rolls.length; i++) {
                int skewed =
                        end + (blockRows == 1 ? 0 : dice - rolls[i].dice());
                fillBlock(i, Math.max(1, skewed - blockRows),
                        Math.min(top, skewed));
            }
        }
        firstRoll.program(0).expect(values, 0, stakes.lastRow(), lanes, block,
                lanes);
        stakes.clear();
        return block;
    }

    private void makeRoom() {
        if (values[recurrence.stride()] != stakes.banks()) {
            values[recurrence.stride()] = stakes.banks();
            for (int stop = 0; stop < recurrence.stride(); stop++) {
                values[stop] = recurrence.isReached(stop)
                        ? new double[stakes.banks().length] : null;
            }
        }
    }

    private void fillLast(int stop, int from, int to) {
        double[] banks = stakes.banks();
        if (stop % 2 == 1 && !mayWin) {
            System.arraycopy(banks, from * lanes, values[stop], from * lanes,
                    (to - from) * lanes);
            return;
        }
        for (int cell = from * lanes; cell < to * lanes; cell++) {
            values[stop][cell] = recurrence.lastValue(stop, banks[cell],
                    stakes.wins()[cell % lanes]);
        }
        stakes.clearPastCeiling(values[stop], from, to);
    }

    private void fillBlock(int index, int from, int to) {
        if (from >= to) {
            return;
        }
        if (stakes.firstDip(from) == BatchStakes.NO_DIP
                && surelyBanks(index, from)) {
            System.arraycopy(stakes.banks(), from * lanes,
                    values[2 * nodes[index] + 1], from * lanes,
                    (to - from) * lanes);
            return;
        }
        VectorisedRoll roll = rolls[index]
                .program(stakes.firstDip(from) < to + recurrence.maxGain() ? 0
                        : rolls[index].bankingBelow(to, lowestRolls));
        roll.expect(values, from, stakes.lastRow(), lanes, block,
                (to - from) * lanes);
        store(index, from, to);
    }

    /**
     * While a larger bank is never worse, neither is rolling with more at
     * stake. So a bank that beats rolling at a higher total beats it at its
     * own.
     */
    private boolean surelyBanks(int index, int total) {
        double[] banks = stakes.banks();
        boolean sure = values[2 * nodes[index]] == null;
        for (int lane = 0; sure && lane < lanes; lane++) {
            sure = banks[total * lanes + lane] >= latestRolls[index][lane];
        }
        return sure;
    }

    private void store(int index, int from, int to) {
        System.arraycopy(block, 0, latestRolls[index], 0, lanes);
        double[] rolling = values[2 * nodes[index]];
        double[] choosing = values[2 * nodes[index] + 1];
        if (rolling != null) {
            System.arraycopy(block, 0, rolling, from * lanes,
                    (to - from) * lanes);
            stakes.clearPastCeiling(rolling, from, to);
        }
        if (choosing != null) {
            int first = choose(choosing, from * lanes, (to - from) * lanes);
            int left = rolls[index].dice();
            lowestRolls[left] = first < 0 ? lowestRolls[left]
                    : Math.min(lowestRolls[left], from + first / lanes);
            stakes.clearPastCeiling(choosing, from, to);
        }
    }

    /**
     * Stores the better of the block's roll and a bank, and returns the
     * block's first cell that rolls, or -1.
     */
    private int choose(double[] cells, int start, int count) {
        System.arraycopy(stakes.banks(), start, cells, start, count);
        int first = -1;
        for (int i = count - 1; i >= 0; i--) {
            if (block[i] > cells[start + i]) {
                cells[start + i] = block[i];
                first = i;
            }
        }
        return first;
    }
}
