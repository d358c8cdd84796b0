package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnValues;
import java.util.Arrays;

/** A way to play a whole turn, known only by how it ends. Immutable. */
final class TurnPlan {
    /**
     * Endings less likely than this, against a bank of any size, count as the
     * highest of the others.
     */
    private static final double RARE = 1e-5;

    /** A ceiling above this is out of any turn's reach. */
    private static final int NO_CEILING = 10_000;

    private final double[] endings;
    private final double win;
    private final int leastBank;
    private final int mostTotal;

    /**
     * Takes endings as {@link TurnValues#endings} gives them, and the limits
     * that they keep to.
     */
    TurnPlan(double[] all, int leastBank, int mostTotal) {
        this.leastBank = leastBank;
        this.mostTotal = mostTotal;
        int last = all.length - 1;
        double tail = 0;
        while (last > 1 && tail + all[last] <= RARE * (1 - all[0])) {
            tail += all[last--];
        }
        endings = Arrays.copyOf(all, last + 1);
        endings[last] += tail;
        double missing = 1;
        for (double chance : endings) {
            missing -= chance;
        }
        win = Math.max(0, missing);
    }

    /** Returns the plan that is best for some stakes. */
    static TurnPlan best(ScoringPace pace, Stakes stakes) {
        return new TurnPlan(pace.endings(stakes), stakes.leastBank(),
                stakes.mostTotal());
    }

    /**
     * Returns the plan that banks a total or nothing, counting no more than
     * that total.
     */
    static TurnPlan allIn(TurnModel model, int total) {
        double[] endings = new double[total + 1];
        endings[total] = model.reach(total);
        endings[0] = 1 - endings[total];
        return new TurnPlan(endings, total, Integer.MAX_VALUE);
    }

    /** The chance of banking each total; that of 0 is the chance of a bust. */
    double[] endings() {
        return endings;
    }

    /** The chance of a roll that wins the game. */
    double win() {
        return win;
    }

    /** Tells whether a player with such limits may follow it. */
    boolean fits(int least, int most) {
        return leastBank >= least && (mostTotal <= most || most > NO_CEILING);
    }
}
