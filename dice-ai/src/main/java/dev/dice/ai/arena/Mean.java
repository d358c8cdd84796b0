package dev.dice.ai.arena;

/**
 * An average over games, with a 95% interval by the normal distribution. That
 * is rough below a hundred games.
 *
 * @param value the average
 * @param standardError its standard error; infinite after fewer than two games
 */
public record Mean(double value, double standardError) {
    /** Returns the interval's lower end. */
    public double low() {
        return value - WinRate.DEVIATIONS_FOR_95 * standardError;
    }

    /** Returns the interval's upper end. */
    public double high() {
        return value + WinRate.DEVIATIONS_FOR_95 * standardError;
    }
}
