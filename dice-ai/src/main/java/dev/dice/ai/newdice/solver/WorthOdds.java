package dev.dice.ai.newdice.solver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The distribution of a roll's worth, lowest first. Immutable. */
public final class WorthOdds {
    /** What the solver may leave out of a distribution. */
    private static final double NEGLIGIBLE = 1e-13;

    /**
     * Sides times dice cubed, up to which counting is quick; 50 dice of 50
     * sides are within it.
     */
    private static final double MAX_WORK = 1e7;
    private static final int MAX_WORTHS = 2500;

    /** An estimate is thinned to this many equally likely worths. */
    private static final int QUANTILES = 256;
    private static final int DEVIATIONS = 8;

    private final int[] worths;
    private final double[] chances;

    private WorthOdds(Map<Integer, Double> byWorth) {
        worths = byWorth.keySet().stream().mapToInt(Integer::intValue).sorted()
                .toArray();
        chances = Arrays.stream(worths).mapToDouble(byWorth::get).toArray();
    }

    /**
     * Returns a distribution fit for choosing a pick: exact within the computer
     * players' limits, and otherwise a quick estimate.
     */
    static WorthOdds of(int dice, int sides) {
        if ((double) sides * dice * dice * dice > MAX_WORK) {
            return estimate(dice, sides);
        }
        WorthOdds counted = exact(dice, sides, 1 - NEGLIGIBLE);
        return counted.size() > MAX_WORTHS ? counted.thinned(1) : counted;
    }

    /** Returns the whole distribution. */
    public static WorthOdds exact(int dice, int sides) {
        return exact(dice, sides, Double.POSITIVE_INFINITY);
    }

    /**
     * A face wins with some count when lower faces show at most as often, and
     * higher ones less often. Such rolls are counted with powers of the cut-off
     * exponential series; every term is positive, so doubles lose nothing to
     * cancellation.
     */
    private static WorthOdds exact(int dice, int sides, double enough) {
        // Scaled by dice / sides, which keeps every power within a double.
        double[] series = new double[dice + 1];
        series[0] = 1;
        double scale = 1;
        for (int i = 1; i <= dice; i++) {
            series[i] = series[i - 1] * dice / sides / i;
            scale *= (double) i / dice;
        }
        Map<Integer, Double> byWorth = new HashMap<>();
        double[][] fewer = powers(series, 0, sides, dice);
        double total = 0;
        for (int count = 1; count <= dice && total < enough; count++) {
            int rest = dice - count;
            double[][] asMany = powers(series, count, sides, rest);
            for (int face = 1; face <= sides; face++) {
                double ways = 0;
                for (int lower = 0; lower <= rest; lower++) {
                    ways += asMany[face - 1][lower]
                            * fewer[sides - face][rest - lower];
                }
                double chance = ways * scale * series[count];
                if (chance > 0) {
                    byWorth.merge(face * count, chance, Double::sum);
                }
                total += chance;
            }
            fewer = asMany;
        }
        return new WorthOdds(byWorth);
    }

    /**
     * By a number of faces, then of dice: the ways for those dice to show those
     * faces, none more than so often.
     */
    private static double[][] powers(double[] series, int most, int faces,
            int dice) {
        double[][] powers = new double[faces][dice + 1];
        powers[0][0] = 1;
        for (int power = 1; power < faces; power++) {
            double[] before = powers[power - 1];
            for (int used = 0; used <= dice; used++) {
                double sum = 0;
                for (int count = Math.min(most, used); count >= 0; count--) {
                    sum += series[count] * before[used - count];
                }
                powers[power][used] = sum;
            }
        }
        return powers;
    }

    /**
     * Takes the faces' counts as independent Poisson variables, which many dice
     * or many sides nearly make them.
     */
    private static WorthOdds estimate(int dice, int sides) {
        double mean = (double) dice / sides;
        int most =
                (int) Math.min(dice, mean + DEVIATIONS * (Math.sqrt(mean) + 1));
        Map<Integer, Double> byWorth = new HashMap<>();
        double logChance = -mean;
        double below = Math.exp(logChance);
        double total = 0;
        for (int count = 1; count <= most; count++) {
            logChance += Math.log(mean / count);
            double exactly = Math.exp(logChance);
            for (int face = 1; face <= sides && exactly > NEGLIGIBLE; face++) {
                double chance = exactly * Math.pow(below + exactly, face - 1)
                        * Math.pow(below, sides - face);
                if (chance > NEGLIGIBLE) {
                    byWorth.merge(face * count, chance, Double::sum);
                }
                total += chance > NEGLIGIBLE ? chance : 0;
            }
            below += exactly;
        }
        return new WorthOdds(byWorth).thinned(total);
    }

    private WorthOdds thinned(double total) {
        Map<Integer, Double> byWorth = new HashMap<>();
        int at = 0;
        double passed = chances[0];
        for (int i = 0; i < QUANTILES; i++) {
            while (passed < total * (2 * i + 1) / (2 * QUANTILES)) {
                passed += chances[++at];
            }
            byWorth.merge(worths[at], 1.0 / QUANTILES, Double::sum);
        }
        return new WorthOdds(byWorth);
    }

    /** Returns the number of worths that can occur. */
    public int size() {
        return worths.length;
    }

    /** Returns one of them. */
    public int worth(int index) {
        return worths[index];
    }

    /** Returns its chance. */
    public double chance(int index) {
        return chances[index];
    }

    /** Returns the average of some function of the worth. */
    public double expect(IntToDoubleFunction value) {
        double sum = 0;
        for (int i = 0; i < worths.length; i++) {
            sum += chances[i] * value.applyAsDouble(worths[i]);
        }
        return sum;
    }

    /** Returns the chance that two rolls are worth the same. */
    public double tie() {
        return Arrays.stream(chances).map(chance -> chance * chance).sum();
    }
}
