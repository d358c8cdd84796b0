package dev.dice.ai.estimate;

/**
 * Logarithms and powers of e, which phones lack, to nine digits and with the
 * same result on every platform.
 */
public final class Logarithms {
    private static final double LN_2 = 0.6931471805599453;
    private static final double ROOT_2 = 1.4142135623730951;

    // The layout of a double.
    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;

    private static final double MAX_EXPONENT = 700;
    private static final int LAST_LOG_TERM = 11;
    private static final int LAST_EXP_TERM = 10;

    /**
     * Smaller chances count as this one, which keeps their logarithms
     * finite.
     */
    private static final double LEAST_CHANCE = 1e-30;

    private Logarithms() {
    }

    /** Returns the natural logarithm of a positive number. */
    public static double log(double value) {
        int twos =
                (int) (Double.doubleToLongBits(value * ROOT_2) >> FRACTION_BITS)
                        - EXPONENT_BIAS;
        double nearOne = value * powerOfTwo(-twos);
        double ratio = (nearOne - 1) / (nearOne + 1);
        double square = ratio * ratio;
        double series = 0;
        for (int term = LAST_LOG_TERM; term > 0; term -= 2) {
            series = series * square + 1.0 / term;
        }
        return twos * LN_2 + 2 * ratio * series;
    }

    /** Returns e to a power, which counts as 700 at most either way. */
    public static double exp(double power) {
        double bounded = power > MAX_EXPONENT ? MAX_EXPONENT
                : power < -MAX_EXPONENT ? -MAX_EXPONENT : power;
        int twos = (int) (bounded / LN_2);
        double rest = bounded - twos * LN_2;
        double series = 1;
        for (int term = LAST_EXP_TERM; term > 0; term--) {
            series = 1 + series * (rest / term);
        }
        return series * powerOfTwo(twos);
    }

    private static double powerOfTwo(int power) {
        return Double.longBitsToDouble(
                (long) (power + EXPONENT_BIAS) << FRACTION_BITS);
    }

    /** Returns the logarithm of the odds, given the chances for and against. */
    public static double logOdds(double chance, double against) {
        return log(Math.max(LEAST_CHANCE, chance)
                / Math.max(LEAST_CHANCE, against));
    }

    /** Returns the chance that has such log-odds. */
    public static double chance(double logOdds) {
        return 1 / (1 + exp(-logOdds));
    }
}
