package dev.dice.cli.report;

import java.util.Locale;

/** Chances as percentages. */
public final class Percent {
    private static final int HUNDRED = 100;
    private static final int RADIX = 10;

    private Percent() {
    }

    /** Returns a chance out of a hundred. */
    public static double of(double chance) {
        return chance * HUNDRED;
    }

    /**
     * Writes a chance with some decimals, never rounding a doubt to 0% or
     * 100%.
     */
    public static String text(double chance, int decimals) {
        double least = Math.pow(RADIX, -decimals);
        double percent = of(chance);
        if (chance > 0 && percent < least / 2) {
            return "<" + format(least, decimals);
        }
        return chance < 1 && percent >= HUNDRED - least / 2
                ? ">" + format(HUNDRED - least, decimals)
                : format(percent, decimals);
    }

    private static String format(double percent, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f%%", percent);
    }
}
