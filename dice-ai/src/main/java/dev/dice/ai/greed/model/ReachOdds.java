package dev.dice.ai.greed.model;

/** The best chance of banking at least so much in one turn. */
final class ReachOdds {
    /**
     * Under forced hot dice a throw can lead back to itself; this many rounds
     * settle that.
     */
    private static final int SETTLING_ROUNDS = 30;
    private static final int FIRST_ROOM = 512;

    private double[] fromStart = new double[FIRST_ROOM];
    private double[] fromAnywhere = new double[FIRST_ROOM];
    private final double afterHotDice;
    private final int least;
    private final int length;

    ReachOdds(TurnModel model) {
        int dice = model.rules().dice();
        int stride = dice + 1;
        int ahead = model.maxGain() * stride;
        double[] slots = model.newSlots();
        // Rows run backwards from the end, as a gain lowers what is still
        // needed.
        double[] values = new double[FIRST_ROOM * stride + ahead];
        int row = values.length - ahead - stride;
        double hot = 1;
        for (int round = 0; round < (model.isForced() ? SETTLING_ROUNDS : 1);
                round++) {
            for (int i = row; i < values.length; i++) {
                values[i] = model.isForced() && i % stride == dice ? hot : 1;
            }
            hot = model.laterThrow(dice).expect(values, row, stride, slots);
        }
        afterHotDice = hot;
        least = Math.max(1, model.leastBank(false));
        int need = 0;
        do {
            need++;
            if (row == 0) {
                row = need * stride;
                values = moved(values, row, values.length + row);
                fromStart = moved(fromStart, 0, 2 * need);
                fromAnywhere = moved(fromAnywhere, 0, 2 * need);
            }
            row -= stride;
            for (int left = 1; left <= dice; left++) {
                values[row + left] = model.laterThrow(left).expect(values, row,
                        stride, slots);
                fromAnywhere[need] =
                        Math.max(fromAnywhere[need], values[row + left]);
            }
            fromStart[need] = model.firstThrow() == model.laterThrow(dice)
                    ? values[row + dice]
                    : model.firstThrow().expect(values, row, stride, slots);
        } while (need <= least || fromAnywhere[need]
                > Lookahead.FULL.leastChance() * fromStart[least]);
        length = need;
    }

    private static double[] moved(double[] values, int offset, int size) {
        double[] larger = new double[size];
        System.arraycopy(values, 0, larger, offset, values.length);
        return larger;
    }

    /** The chance from the start of a turn. */
    double fromStart(int units) {
        return units > length ? 0 : fromStart[Math.max(1, units)];
    }

    /** The chance with the most favourable number of dice in hand. */
    double fromAnywhere(int units) {
        return units > length ? 0 : fromAnywhere[Math.max(1, units)];
    }

    /**
     * The chance of getting to bank at all, when all the dice must be
     * rolled.
     */
    double afterHotDice() {
        return afterHotDice;
    }

    /** The gain beyond which chances count as none. */
    int length() {
        return length;
    }

    /** The gain beyond which a turn is not followed. */
    int length(Lookahead lookahead) {
        int need = least + 1;
        while (need < length && fromAnywhere[need]
                > lookahead.leastChance() * fromStart[least]) {
            need++;
        }
        return need;
    }
}
