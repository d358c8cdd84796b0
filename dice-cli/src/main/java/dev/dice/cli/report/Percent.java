package dev.dice.cli.report;

/** Chances as percentages. */
public final class Percent {
    private static final int HUNDRED = 100;

    private Percent() {
    }

    /** Returns a chance out of a hundred. */
    public static double of(double chance) {
        return chance * HUNDRED;
    }
}
