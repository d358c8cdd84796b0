package dev.dice.ai.newdice.solver;

/**
 * Finds the best dice against the best reply in sides. It tries the picks that
 * were best last time first, and drops dice as soon as one reply refutes them:
 * alpha-beta with killer moves. The order changes no result. For one thread.
 */
final class PickSearch {
    private final PickOdds odds;

    /** By rung of dice: the rung of sides that last answered it best. */
    private final int[] replies;
    private int bestDice;

    /**
     * By rung of dice, then of sides: the weighed gains, good if stamped with
     * this round.
     */
    private final double[][] weighed;
    private final int[][] stamps;
    private int round;
    private double[] gains = new double[0];

    PickSearch(PickOdds odds) {
        this.odds = odds;
        replies = new int[odds.dice().size()];
        weighed = new double[replies.length][odds.sides().size()];
        stamps = new int[replies.length][odds.sides().size()];
    }

    /** Turns to a round with these {@link RoundStakes#gains}. */
    PickSearch on(double[] roundGains) {
        gains = roundGains;
        round++;
        return this;
    }

    /** The starter's gain when both pick well, given the gain from a tie. */
    double best(double tied) {
        int first = bestDice;
        double best = worst(first, tied, Double.NEGATIVE_INFINITY);
        for (int dice = 0; dice < replies.length; dice++) {
            double value = dice == first ? best : worst(dice, tied, best);
            if (value > best) {
                best = value;
                bestDice = dice;
            }
        }
        return best;
    }

    private double worst(int dice, double tied, double toBeat) {
        double worst = value(dice, replies[dice], tied);
        // From the top: a leader's reply is the 2 that the search starts with.
        for (int sides = odds.sides().size() - 1; sides >= 0 && worst > toBeat;
                sides--) {
            double value = value(dice, sides, tied);
            if (value < worst) {
                worst = value;
                replies[dice] = sides;
            }
        }
        return worst;
    }

    private double value(int dice, int sides, double tied) {
        MarginOdds margins = odds.onRungs(dice, sides);
        if (stamps[dice][sides] != round) {
            stamps[dice][sides] = round;
            weighed[dice][sides] = margins.weigh(gains);
        }
        return weighed[dice][sides] + margins.tie() * tied;
    }
}
