package dev.dice.ai.newdice.solver;

/** Odds from a normal distribution, by its logistic look-alike. */
final class NormalOdds {
    private static final double LOGISTIC_SCALE = 1.65;
    private static final int SQUARINGS = 10;
    private static final double MAX_EXPONENT = 300;

    private NormalOdds() {
    }

    /**
     * Returns the odds against keeping a lead, when its final size has this
     * variance.
     */
    static double oddsAgainst(double lead, double variance) {
        double exponent = Math.max(-MAX_EXPONENT, Math.min(MAX_EXPONENT,
                -LOGISTIC_SCALE * lead / Math.sqrt(variance)));
        // (1 + x/1024) to the power of 1024 stands for e to the power of x.
        double odds = 1 + Math.abs(exponent) / (1 << SQUARINGS);
        for (int i = 0; i < SQUARINGS; i++) {
            odds *= odds;
        }
        return exponent < 0 ? 1 / odds : odds;
    }
}
