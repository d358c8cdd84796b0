package dev.dice.ai.greed.model;

/** How often {@code max-score} banks each total in a turn. */
public final class TurnScoreOdds {
    private static final double NEGLIGIBLE = 1e-7;

    private TurnScoreOdds() {
    }

    /**
     * Returns the chance of each total. That of 0 is the chance of a bust, and
     * what is missing that of a winning roll.
     */
    public static double[] of(TurnModel model) {
        int least = model.leastBank(true);
        return new TurnValues(model, new PointStakes(least), 0,
                least + model.tableRows())
                .endings(NEGLIGIBLE * model.reach(least));
    }
}
