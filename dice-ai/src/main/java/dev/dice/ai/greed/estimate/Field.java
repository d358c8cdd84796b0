package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.Logs;

/** Gives any number of players their chances from the odds of each pair. */
final class Field {
    private Field() {
    }

    /**
     * Returns chances that add up to 1. Beating several rivals takes one run
     * of luck, not one for each, so the logarithms of the chances against them
     * add like the sides of a right triangle. That is close to the truth when
     * scores are normally distributed.
     *
     * @param logOdds by a seat and a later one
     */
    static double[] chances(double[][] logOdds) {
        double[] chances = new double[logOdds.length];
        for (int first = 0; first < chances.length; first++) {
            for (int second = first + 1; second < chances.length; second++) {
                double odds = logOdds[first][second];
                double favourite = Logs.log(1 + Logs.exp(-Math.abs(odds)));
                double outsider = favourite + Math.abs(odds);
                chances[odds > 0 ? first : second] += favourite * favourite;
                chances[odds > 0 ? second : first] += outsider * outsider;
            }
            chances[first] = Logs.exp(-Math.sqrt(chances[first]));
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
