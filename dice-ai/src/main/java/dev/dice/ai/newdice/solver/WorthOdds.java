package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.strategy.PickLimit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The distribution of a roll's worth, lowest first. Immutable. */
public final class WorthOdds {
    /** What the solver may leave out of a distribution. */
    private static final double NEGLIGIBLE = 1e-13;

    /**
     * The rolls that stand for a pick too large to count. A Fibonacci number,
     * which steps of the golden ratio spread most evenly.
     */
    private static final int SAMPLE = 377;
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private final int[] worths;
    private final double[] chances;

    private WorthOdds(Map<Integer, Double> byWorth) {
        worths = byWorth.keySet().stream().mapToInt(Integer::intValue).sorted()
                .toArray();
        chances = Arrays.stream(worths).mapToDouble(byWorth::get).toArray();
    }

    /** Takes equally likely worths, lowest first. */
    private WorthOdds(int[] sample) {
        int[] distinct = new int[sample.length];
        double[] shares = new double[sample.length];
        int size = 0;
        for (int worth : sample) {
            if (size == 0 || worth != distinct[size - 1]) {
                distinct[size++] = worth;
            }
            shares[size - 1] += 1.0 / sample.length;
        }
        worths = Arrays.copyOf(distinct, size);
        chances = Arrays.copyOf(shares, size);
    }

    /**
     * Returns a distribution fit for choosing a pick: exact up to 50 dice of
     * 50 sides, and otherwise a quick estimate.
     */
    static WorthOdds of(int dice, int sides) {
        return Math.max(dice, sides) <= PickLimit.MAX_EXACT
                ? exact(dice, sides, 1 - NEGLIGIBLE) : sample(dice, sides);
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
     * By a number of faces, then of dice: the ways for those dice to show
     * those faces, none more than so often.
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
     * Equally likely rolls, spread evenly over the top counts and, by steps of
     * the golden ratio, over the faces.
     */
    private static WorthOdds sample(int dice, int sides) {
        List<TopCounts.Top> tops = TopCounts.of(dice, sides);
        double total = 0;
        for (TopCounts.Top top : tops) {
            total += top.chance();
        }
        int[] sample = new int[SAMPLE];
        int at = 0;
        double passed = tops.get(0).chance();
        for (int i = 0; i < SAMPLE; i++) {
            double middle = (2.0 * i + 1) / 2;
            while (passed < total * middle / SAMPLE) {
                passed += tops.get(++at).chance();
            }
            TopCounts.Top top = tops.get(at);
            double turns = middle * GOLDEN_RATIO;
            sample[i] = top.count()
                    * highest(top.faces(), sides, turns - Math.floor(turns));
        }
        Arrays.sort(sample);
        return new WorthOdds(sample);
    }

    /**
     * The highest of some different faces, at a quantile of its
     * distribution.
     */
    private static int highest(int faces, int sides, double quantile) {
        // Makes up for the faces being drawn without replacement.
        double shift = (faces - 1) / 2.0;
        return Math.max(faces, (int) Math.ceil(
                shift + (sides - shift) * Math.pow(quantile, 1.0 / faces)));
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
        double tie = 0;
        for (double chance : chances) {
            tie += chance * chance;
        }
        return tie;
    }
}
