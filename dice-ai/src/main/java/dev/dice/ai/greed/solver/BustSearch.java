package dev.dice.ai.greed.solver;

/**
 * One player's turn at one pair of scores, while the value of its bust is still
 * being sought.
 */
final class BustSearch {
    /** Bust values closer than this give no usable slope. */
    private static final double MIN_RUN = 1e-12;

    private final int mine;
    private final int theirs;
    private double bust;
    private double gain = Double.NaN;
    private double lastBust;

    /**
     * The chance of banking, which is how fast the gain falls as the bust's
     * value rises.
     */
    private double slope;

    BustSearch(int mine, int theirs, double bust, double slope) {
        this.mine = mine;
        this.theirs = theirs;
        this.slope = slope;
        tryBust(bust);
    }

    int mine() {
        return mine;
    }

    int theirs() {
        return theirs;
    }

    double bust() {
        return bust;
    }

    double gain() {
        return gain;
    }

    double slope() {
        return slope;
    }

    void tryBust(double value) {
        bust = Math.max(0, Math.min(1, value));
    }

    /**
     * Takes the turn's gain over a bust, worked out for the current value of a
     * bust.
     */
    void report(double found, double mostSlope) {
        if (!Double.isNaN(gain) && Math.abs(bust - lastBust) > MIN_RUN) {
            slope = (gain - found) / (bust - lastBust);
        }
        double leastSlope =
                Math.max(Double.MIN_NORMAL, bust < 1 ? found / (1 - bust) : 0);
        slope = Math.min(mostSlope, Math.max(leastSlope, slope));
        gain = found;
        lastBust = bust;
    }
}
