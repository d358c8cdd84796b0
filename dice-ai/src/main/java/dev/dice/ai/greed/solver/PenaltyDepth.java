package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnValues;

/**
 * Finds how far below 0 a solved table must go. Scores can fall without end,
 * but ever less likely.
 */
final class PenaltyDepth {
    /**
     * A player on 0 sinks past the table this seldom, and a penalty spared
     * there hardly changes who wins.
     */
    private static final double RARE = 2e-6;

    /** Rules that go deeper than this cannot be solved. */
    private static final int TOO_DEEP = 10_000;
    private static final int HALVINGS = 40;
    private static final int BUSTS_TO_PENALTY = 3;

    private PenaltyDepth() {
    }

    /**
     * Returns the number of penalties. It is Lundberg's bound for a walk with
     * {@code max-score}'s turns: with a share x such that x to the power of a
     * step's points, in penalties, averages 1, sinking n penalties has a chance
     * of about x^n at most.
     */
    static int of(TurnModel model, int penalty) {
        int least = model.leastBank(false);
        double[] ends = new TurnValues(model, new PointStakes(least), 0,
                least + model.tableRows()).endings(0);
        double bust = ends[0];
        double threeBusts = Math.pow(bust, BUSTS_TO_PENALTY);
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double share = (low + high) / 2;
            double banks = 0;
            for (int total = 1; total < ends.length; total++) {
                banks += ends[total] == 0 ? 0 : ends[total]
                        * Math.pow(share, (double) total / penalty);
            }
            // A step of the walk ends with a bank after up to two busts, or
            // with the penalty.
            if (threeBusts / share + (1 + bust + bust * bust) * banks > 1) {
                low = share;
            } else {
                high = share;
            }
        }
        return high == 1 ? TOO_DEEP : (int) Math.min(TOO_DEEP,
                Math.ceil(Math.log(RARE) / Math.log(high)));
    }
}
