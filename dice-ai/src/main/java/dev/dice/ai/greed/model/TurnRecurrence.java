package dev.dice.ai.greed.model;

/**
 * The one recurrence of a turn: at each stop, take the better of rolling and,
 * where allowed, banking. Points, odds, estimates and exact chances all come
 * from it, and differ only in what a bank and a win are worth over a bust.
 * Immutable.
 *
 * <p>
 * Values lie in one array, a row for each turn total and in it a cell for each
 * stop of the {@link TurnGraph}. A row needs only those after it.
 */
public final class TurnRecurrence {
    /**
     * A roll can lead back to its own node through hot dice; rounds are
     * repeated until they change less than this.
     */
    private static final double SETTLED = 1e-15;
    private static final int MAX_ROUNDS = 2000;

    private final RollOutcomes[] nodes;
    private final RollOutcomes first;
    private final int[][] offsets;
    private final int[] firstOffsets;
    private final int maxGain;
    private final int maxSlots;
    private final boolean[] reached;

    // By stop, with totals ignored: the best chance of a bank or a winning
    // roll, and of a winning roll alone.
    private final double[] toBank;
    private final double[] toWin;

    TurnRecurrence(TurnGraph graph) {
        nodes = new RollOutcomes[graph.size()];
        offsets = new int[nodes.length][];
        reached = new boolean[stride()];
        first = graph.firstRoll();
        firstOffsets = first.offsets(stride());
        int gain = 0;
        int slots = first.slots();
        for (int node = 0; node < nodes.length; node++) {
            nodes[node] = graph.node(node);
            offsets[node] = nodes[node].offsets(stride());
            slots = Math.max(slots, nodes[node].slots());
            for (int option = 0; option < nodes[node].options(); option++) {
                gain = Math.max(gain, nodes[node].gain(option));
                reached[nodes[node].stop(option)] = true;
            }
        }
        for (int option = 0; option < first.options(); option++) {
            reached[first.stop(option)] = true;
        }
        maxGain = gain;
        maxSlots = slots;
        toBank = withoutTotals(1);
        toWin = withoutTotals(0);
    }

    private double[] withoutTotals(double bank) {
        double[] values = new double[stride()];
        double[] slots = newSlots();
        double change = 1;
        for (int round = 0; round < MAX_ROUNDS && change > SETTLED; round++) {
            change = 0;
            for (int node = 0; node < nodes.length; node++) {
                double roll = nodes[node].winChance() + nodes[node]
                        .expect(values, 0, nodes[node].offsets(0), slots);
                change += roll - values[2 * node];
                values[2 * node] = roll;
                values[2 * node + 1] = Math.max(roll, bank);
            }
        }
        return values;
    }

    /** Returns the cells in a row. */
    public int stride() {
        return 2 * nodes.length;
    }

    /**
     * Returns the most that one keep gains, and so the rows that a row looks
     * ahead.
     */
    public int maxGain() {
        return maxGain;
    }

    double[] newSlots() {
        return new double[maxSlots];
    }

    /** Tells whether any keep leads to a stop. */
    public boolean isReached(int stop) {
        return reached[stop];
    }

    /**
     * Fills a row from those after it, given the gain from banking at each
     * node and from a winning roll.
     */
    void fill(double[] values, int row, double[] banks, double win,
            double[] slots) {
        for (int node = 0, cell = row; node < banks.length; node++) {
            RollOutcomes outcomes = nodes[node];
            double roll = outcomes.expect(values, row, offsets[node], slots)
                    + win * outcomes.winChance();
            values[cell++] = roll;
            values[cell++] = roll > banks[node] ? roll : banks[node];
        }
    }

    /**
     * Fills a row so far ahead that further points are taken to add
     * nothing.
     */
    void fillLast(double[] values, int row, double[] banks, double win) {
        for (int stop = 0; stop < reached.length; stop++) {
            values[row + stop] = lastValue(stop, banks[stop >> 1], win);
        }
    }

    /** Returns one cell of such a row. */
    public double lastValue(int stop, double bank, double win) {
        double banking = bank * toBank[stop];
        double winning = win * toWin[stop];
        return banking > winning ? banking : winning;
    }

    /** Returns the gain from a turn's first roll, whose row is given. */
    double start(double[] values, int row, double win, double[] slots) {
        return first.expect(values, row, firstOffsets, slots)
                + win * first.winChance();
    }

    /**
     * Returns how often each option is chosen at a node, or on the first roll
     * if that is -1.
     */
    double[] shares(double[] values, int row, int node, double[] slots) {
        RollOutcomes outcomes = node < 0 ? first : nodes[node];
        outcomes.expect(values, row, node < 0 ? firstOffsets : offsets[node],
                slots);
        return outcomes.shares(slots);
    }
}
