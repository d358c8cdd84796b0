package dev.dice.ai.newdice.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * How often a roll's commonest face comes up, and how many faces share that
 * count. Quick for any number of dice and sides, and nearly exact.
 */
final class TopCounts {
    private static final double NEGLIGIBLE = 1e-7;

    /** From here on, Stirling's series is right to 1e-7. */
    private static final int FIRST_BY_SERIES = 32;
    private static final double SERIES_TERM = 1.0 / 12;

    /**
     * One way for a roll to turn out.
     *
     * @param count how often the commonest faces come up
     * @param faces how many of them there are
     * @param chance its chance; all of them add up to about 1
     */
    record Top(int count, int faces, double chance) {
    }

    private TopCounts() {
    }

    /** Lists the ways that are not negligible, by count. */
    static List<Top> of(int dice, int sides) {
        List<Top> tops = new ArrayList<>();
        for (int count = (dice + sides - 1) / sides;
                count <= dice
                        && setsShowing(dice, sides, count, 1) > NEGLIGIBLE;
                count++) {
            if (allBelow(dice, sides, count + 1) < NEGLIGIBLE) {
                continue;
            }
            // With fewer faces at the top, the rest could not stay below it.
            int fewest = Math.max(1, dice - sides * (count - 1));
            for (int faces = fewest; faces * count <= dice; faces++) {
                double sets = setsShowing(dice, sides, count, faces);
                if (sets < NEGLIGIBLE) {
                    break;
                }
                tops.add(new Top(count, faces,
                        sets * allBelow(dice - faces * count, sides - faces,
                                count)));
            }
        }
        return tops;
    }

    /**
     * The expected number of sets of so many faces that each show exactly so
     * often.
     */
    private static double setsShowing(int dice, int sides, int count,
            int faces) {
        int rest = dice - faces * count;
        double elsewhere = rest == 0 ? 0 : rest * Math.log(sides - faces);
        return Math.exp(logFactorial(sides) - logFactorial(faces)
                - logFactorial(sides - faces) + logFactorial(dice)
                - faces * logFactorial(count) - logFactorial(rest) + elsewhere
                - dice * Math.log(sides));
    }

    /** The chance that every face shows less often than a count. */
    private static double allBelow(int dice, int sides, int count) {
        if (dice > sides * (count - 1)) {
            return 0;
        }
        if (dice < count) {
            return 1;
        }
        return count == 2
                ? Math.exp(logFactorial(sides) - logFactorial(sides - dice)
                        - dice * Math.log(sides))
                : allAtMost(dice, sides, count - 1);
    }

    /**
     * The faces' counts are independent Poisson variables, given that they add
     * up to the dice. The chance that they do is taken from a normal curve.
     */
    private static double allAtMost(int dice, int sides, int most) {
        double rate = (double) dice / sides;
        double exactly =
                Math.exp(most * Math.log(rate) - rate - logFactorial(most));
        double above = 0;
        double term = exactly;
        for (int count = most + 1; term * sides > NEGLIGIBLE; count++) {
            term *= rate / count;
            above += term;
        }
        double mean = rate * (1 - exactly / (1 - above));
        double variance = mean - (most - mean) * (rate - mean);
        double missing = dice - sides * mean;
        return Math.sqrt(rate / variance) * Math.exp(sides * Math.log(1 - above)
                - missing * missing / (2 * sides * variance));
    }

    private static double logFactorial(int number) {
        if (number >= FIRST_BY_SERIES) {
            return number * (Math.log(number) - 1)
                    + Math.log(2 * Math.PI * number) / 2 + SERIES_TERM / number;
        }
        double product = 1;
        for (int factor = 2; factor <= number; factor++) {
            product *= factor;
        }
        return Math.log(product);
    }
}
