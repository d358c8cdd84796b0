package dev.dice.ai.newdice.solver;

/**
 * For one pick of dice and sides, the chance of each margin. Both players roll
 * the same dice, so winning and losing by a margin are equally likely.
 * Immutable.
 */
final class MarginOdds {
    private final double tie;

    /** By rung of the margins: the chance of winning by it. */
    private final double[] chances;

    /**
     * Shares a margin between the rungs around it. The last rung takes all
     * that are larger.
     */
    MarginOdds(WorthOdds worths, Ladder margins) {
        tie = worths.tie();
        int widest = Math.min(margins.last(),
                worths.worth(worths.size() - 1) - worths.worth(0));
        chances = new double[margins.ceiling(widest) + 1];
        double higher = 1;
        for (int low = 0; low < worths.size(); low++) {
            higher -= worths.chance(low);
            double beyond = higher;
            int rung = 1;
            for (int high = low + 1; high < worths.size(); high++) {
                int margin = worths.worth(high) - worths.worth(low);
                if (margin > widest) {
                    chances[chances.length - 1] += worths.chance(low) * beyond;
                    break;
                }
                while (margins.rung(rung) < margin) {
                    rung++;
                }
                double chance = worths.chance(low) * worths.chance(high);
                double below = chance * margins.shareBelow(rung, margin);
                chances[rung - 1] += below;
                chances[rung] += chance - below;
                beyond -= worths.chance(high);
            }
        }
    }

    double tie() {
        return tie;
    }

    /**
     * Weighs a value for each rung of the margins by its chance. Ties, and
     * rungs with no value, count as 0.
     */
    double weigh(double[] values) {
        // Two sums, so that each addition need not wait for the last.
        double odd = 0;
        double even = 0;
        int last = Math.min(chances.length, values.length) - 1;
        int rung = 1;
        while (rung < last) {
            odd += chances[rung] * values[rung];
            even += chances[rung + 1] * values[rung + 1];
            rung += 2;
        }
        return odd + even + (rung == last ? chances[rung] * values[rung] : 0);
    }
}
