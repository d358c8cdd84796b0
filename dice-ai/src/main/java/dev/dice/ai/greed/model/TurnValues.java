package dev.dice.ai.greed.model;

/**
 * A {@link TurnRecurrence} run over one turn's stakes. Values are gains over a
 * bust, which keeps tiny chances precise.
 */
public final class TurnValues {
    private final TurnModel model;
    private final Stakes stakes;
    private final int from;
    private final int horizon;
    private final int stride;
    private final double bust;
    private final double[] slots;

    /** By total and stop. */
    private final double[] values;

    /**
     * By total: the gain from banking; under piggyback, for each number of
     * dice left.
     */
    private final double[] banks;
    private final int banksPerRow;

    /**
     * Solves the turn for the totals from {@code from} up to at least
     * {@code to}.
     */
    public TurnValues(TurnModel model, Stakes stakes, int from, int to) {
        this.model = model;
        this.stakes = stakes;
        this.from = from;
        TurnRecurrence recurrence = model.recurrence();
        stride = recurrence.stride();
        bust = stakes.afterBust();
        horizon = model.horizon(stakes, to);
        slots = recurrence.newSlots();
        int rows = horizon + recurrence.maxGain() - from;
        values = new double[rows * stride];
        banksPerRow = model.banksPerTotal();
        banks = new double[rows * banksPerRow];
        boolean mayWin = !model.rules().scoring().winningRolls().isEmpty();
        double[] byNode = new double[model.graph().size()];
        // Until some higher bank gains anything, no roll can.
        boolean hope = mayWin;
        for (int total = Math.min(from + rows - 1, stakes.mostTotal());
                total >= from; total--) {
            hope |= fillBanks(total, byNode);
            double win = mayWin ? stakes.afterWin(total) - bust : 0;
            if (hope && total < horizon) {
                recurrence.fill(values, (total - from) * stride, byNode, win,
                        slots);
            } else if (hope) {
                recurrence.fillLast(values, (total - from) * stride, byNode,
                        win);
            }
        }
    }

    /** Tells whether some bank of that total gains anything. */
    private boolean fillBanks(int total, double[] byNode) {
        int row = (total - from) * banksPerRow;
        boolean gains = false;
        for (int i = 0; i < banksPerRow && total >= stakes.leastBank(); i++) {
            banks[row + i] = stakes.afterBank(total, i + 1) - bust;
            gains |= banks[row + i] > 0;
        }
        for (int node = 0; node < byNode.length; node++) {
            byNode[node] = banks[banksPerRow == 1 ? row
                    : row + model.graph().node(node).dice() - 1];
        }
        return gains;
    }

    /**
     * Returns the gain from a turn's first roll. The totals must start at
     * 0.
     */
    public double start() {
        return model.recurrence().start(values, 0, stakes.afterWin(0) - bust,
                slots);
    }

    /**
     * Returns the gain from rolling at a node. Past the ceiling, as after a
     * takeover, only a winning roll gains.
     */
    double roll(int total, int node) {
        return total > stakes.mostTotal()
                ? model.graph().node(node).winChance()
                        * (stakes.afterWin(total) - bust)
                : values[(total - from) * stride + 2 * node];
    }

    double bank(int total, int diceLeft) {
        return banks[(total - from) * banksPerRow
                + (banksPerRow == 1 ? 0 : diceLeft - 1)];
    }

    /**
     * Plays the turn from its start, always making the best choice. The totals
     * must start at 0.
     *
     * @param negligible ways less likely than this are taken to end where they
     * stand
     * @return the chance of banking each total. That of 0 is the chance of a
     *     bust, and what is missing that of a winning roll
     */
    public double[] endings(double negligible) {
        return endings(0, 0, negligible);
    }

    /**
     * Does the same from a roll at a node, with a total at stake. The totals
     * may start higher, and banks are then indexed from the first of them.
     */
    public double[] endings(int atStake, int node, double negligible) {
        double[] ends = new double[values.length / stride];
        double[] arriving = new double[values.length];
        spread(atStake == 0 ? -1 : node, atStake, 1, arriving, ends);
        for (int cell = stride; cell < arriving.length; cell++) {
            int total = from + cell / stride;
            if (arriving[cell] == 0) {
                continue;
            }
            if (total > stakes.mostTotal()) {
                ends[0] += arriving[cell];
            } else if (total >= horizon || arriving[cell] <= negligible
                    || (cell % 2 == 1 && values[cell] > values[cell - 1])) {
                ends[total < stakes.leastBank() ? 0 : total - from] +=
                        arriving[cell];
            } else {
                spread(cell % stride / 2, total, arriving[cell], arriving,
                        ends);
            }
        }
        return ends;
    }

    private void spread(int node, int total, double chance, double[] arriving,
            double[] ends) {
        RollOutcomes next =
                node < 0 ? model.graph().firstRoll() : model.graph().node(node);
        double[] shares =
                model.recurrence().shares(values,
                        (total - from) * stride, node, slots);
        for (int option = 0; option < next.options(); option++) {
            arriving[(total - from + next.gain(option)) * stride
                    + next.stop(option)] += chance * shares[option];
        }
        ends[0] += chance * next.bustChance();
    }
}
