package dev.dice.ai.greed.model;

/** How often {@code max-score} banks each total in a turn. */
public final class TurnScoreOdds {
    /** GameTotals this far past the least bank count as banked. */
    private static final int ROWS = 256;
    private static final double NEGLIGIBLE = 1e-7;

    private TurnScoreOdds() {
    }

    /** Returns the chance of each total; that of 0 is the chance of a bust. */
    public static double[] of(TurnModel model) {
        int dice = model.rules().dice();
        int stride = dice + 1;
        int least = model.leastBank(true);
        int rows = least + ROWS;
        double[] banked = new double[rows + model.maxGain()];
        TurnTable table =
                new TurnTable(model, new PointStakes(least), 0, banked.length);
        double[] best = new double[banked.length * stride];
        for (int i = stride; i < best.length; i++) {
            double roll = table.roll(i / stride, i % stride);
            best[i] = model.isForced() && i % stride == dice ? roll
                    : Math.max(roll, table.bank(i / stride));
        }
        double[] arriving = new double[best.length];
        double[] slots = model.newSlots();
        double slight = NEGLIGIBLE * model.reach(least);
        arriving[dice] = 1;
        for (int i = dice; i < arriving.length; i++) {
            int total = i / stride;
            if (arriving[i] <= slight) {
                continue;
            }
            if (total >= rows
                    || (total > 0 && best[i] > table.roll(total, i % stride))) {
                banked[total] += arriving[i];
                continue;
            }
            RollOutcomes next = total == 0 ? model.firstThrow()
                    : model.laterThrow(i % stride);
            next.expect(best, total * stride, stride, slots);
            double[] shares = next.shares(slots);
            for (int option = 0; option < next.options(); option++) {
                arriving[(total + next.gain(option)) * stride
                        + next.diceLeft(option)] +=
                                arriving[i] * shares[option];
            }
            banked[0] += arriving[i] * next.bustChance();
        }
        return banked;
    }
}
