package dev.dice.ai.greed.model;

import java.util.Arrays;

/**
 * The best chance of banking at least so much in one turn, or of a winning
 * roll.
 */
final class ReachOdds {
    private static final int FIRST_ROOM = 512;
    private static final int LEAST_ROWS = 64;

    /** Only rules with vast combinations, or next to no busts, get this far. */
    private static final int MAX_CELLS = 1 << 21;

    private double[] fromStart = new double[FIRST_ROOM];
    private double[] fromAnywhere = new double[FIRST_ROOM];
    private final int least;
    private final int length;

    /** By what is needed, the chances from the first few nodes. */
    private double[] fromNodes;
    private final int keptNodes;

    /**
     * Takes the largest least bank, against whose chance others count as
     * slight, and how many nodes keep their own chances.
     */
    ReachOdds(TurnRecurrence recurrence, int leastBank, int keptNodes) {
        this.keptNodes = keptNodes;
        fromNodes = new double[FIRST_ROOM * keptNodes];
        int stride = recurrence.stride();
        int ahead = recurrence.maxGain() * stride;
        double[] slots = recurrence.newSlots();
        double[] banks = new double[stride / 2];
        // Rows run backwards, as a gain lowers what is still needed. At the
        // array's start, those still looked at move to its end.
        int room = Math.max(ahead, LEAST_ROWS * stride);
        double[] values = new double[room + ahead];
        int row = room;
        Arrays.fill(banks, 1);
        for (int enough = row; enough < values.length; enough += stride) {
            recurrence.fillLast(values, enough, banks, 1);
        }
        Arrays.fill(banks, 0);
        least = Math.min(leastBank, MAX_CELLS / stride - 1);
        int need = 0;
        do {
            need++;
            if (row == 0) {
                System.arraycopy(values, 0, values, room, ahead);
                row = room;
            }
            if (need == fromStart.length) {
                fromStart = Arrays.copyOf(fromStart, 2 * need);
                fromAnywhere = Arrays.copyOf(fromAnywhere, 2 * need);
                fromNodes = Arrays.copyOf(fromNodes, 2 * need * keptNodes);
            }
            row -= stride;
            recurrence.fill(values, row, banks, 1, slots);
            for (int stop = 0; stop < stride; stop += 2) {
                fromAnywhere[need] = Math.max(fromAnywhere[need],
                        values[row + stop] - recurrence.lastValue(stop, 0, 1));
            }
            for (int node = 0; node < keptNodes; node++) {
                fromNodes[need * keptNodes + node] = values[row + 2 * node];
            }
            fromStart[need] = recurrence.start(values, row, 1, slots);
        } while (need <= least
                || (need < MAX_CELLS / stride && fromAnywhere[need]
                        > Lookahead.FULL.leastChance() * fromStart[least]));
        length = need;
        if (recurrence.lastValue(stride - 2, 0, 1) == 0
                && fromAnywhere[need] <= Lookahead.FULL.leastChance()) {
            fromStart[need] = 0;
        }
    }

    /** The chance from the start of a turn. */
    double fromStart(int units) {
        return fromStart[Math.max(1, Math.min(length, units))];
    }

    /** The chance from a roll at one of the nodes that are kept. */
    double fromNode(int node, int units) {
        return fromNodes[Math.max(1, Math.min(length, units)) * keptNodes
                + node];
    }

    /** The chance of the points alone, at the most favourable node. */
    double fromAnywhere(int units) {
        return units > length ? 0 : fromAnywhere[Math.max(1, units)];
    }

    /** The gain beyond which chances count as none. */
    int length() {
        return length;
    }

    /** The gain beyond which a turn is not followed. */
    int length(Lookahead lookahead) {
        int need = least + 1;
        while (need < Math.min(length, least + lookahead.mostRows())
                && fromAnywhere[need]
                        > lookahead.leastChance() * fromStart[least]) {
            need++;
        }
        return need;
    }
}
