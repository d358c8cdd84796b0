package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.Logarithms;
import dev.dice.core.greed.GreedState;

/** Gives any number of players their chances from the odds of each pair. */
final class ChancesFromPairs {
    /**
     * How far the hardest rival alone decides. Fitted to games played out,
     * where outsiders gain by taking risks.
     */
    private static final double HARDEST_SHARE = 0.5;

    private ChancesFromPairs() {
    }

    /**
     * Returns the chances in a state between turns, counting seats from the
     * mover.
     */
    static double[] chances(PairOdds pairs, GreedState state) {
        int players = state.players();
        double[][] logOdds = new double[players][players];
        for (int first = 0; first < players; first++) {
            for (int second = first + 1; second < players; second++) {
                logOdds[first][second] =
                        pairs.logOdds(state, (state.seat() + first) % players,
                                (state.seat() + second) % players);
            }
        }
        return chances(logOdds);
    }

    /**
     * Returns chances that add up to 1. Beating several rivals takes one run
     * of luck, not one for each. So the logarithms of the chances against them
     * are not summed, but add like the sides of a right triangle, and the
     * hardest rival counts extra.
     *
     * @param logOdds by a seat and a later one
     */
    static double[] chances(double[][] logOdds) {
        double[] chances = new double[logOdds.length];
        double[] hardest = new double[logOdds.length];
        for (int first = 0; first < chances.length; first++) {
            for (int second = first + 1; second < chances.length; second++) {
                double odds = logOdds[first][second];
                double favourite =
                        Logarithms.log(1 + Logarithms.exp(-Math.abs(odds)));
                double ofFirst = odds > 0 ? favourite : favourite - odds;
                double ofSecond = odds > 0 ? favourite + odds : favourite;
                chances[first] += ofFirst * ofFirst;
                chances[second] += ofSecond * ofSecond;
                hardest[first] = Math.max(hardest[first], ofFirst);
                hardest[second] = Math.max(hardest[second], ofSecond);
            }
            chances[first] =
                    Logarithms
                            .exp((HARDEST_SHARE - 1) * Math.sqrt(chances[first])
                            - HARDEST_SHARE * hardest[first]);
        }
        return scaled(chances);
    }

    /** Scales some numbers to add up to 1. */
    static double[] scaled(double[] shares) {
        double sum = 0;
        for (double share : shares) {
            sum += share;
        }
        for (int seat = 0; seat < shares.length; seat++) {
            shares[seat] /= sum;
        }
        return shares;
    }
}
