package dev.dice.ai.greed.model;

import dev.dice.core.Dice;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Scoring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Everything that one throw of some dice can offer, as a small program.
 *
 * <p>
 * An option is what a keep leads to: its gain and the dice then left. Slots
 * first hold the options' values; each later slot is the larger of two earlier
 * ones, so that rolls with options in common share the work. A slot's weight is
 * the chance of the rolls that offer just its options.
 */
public final class RollOutcomes {
    private static final int KEEP_SIZES = 64;

    private final int[] gains;
    private final int[] diceLeft;
    private final int[] firsts;
    private final int[] seconds;
    private final double[] weights;
    private final double bustChance;

    /**
     * Builds the program for the keeps worth at least some points. With
     * {@code richestOnly}, a roll offers just its richest keep of each size.
     */
    RollOutcomes(GreedRules rules, int dice, int leastWorth,
            boolean richestOnly) {
        List<DistinctRoll> rolls = DistinctRoll.all(dice);
        List<int[]> offers = new ArrayList<>();
        int[] codes = new int[0];
        for (DistinctRoll roll : rolls) {
            int[] offer = offer(rules.scoring(), roll.dice(), leastWorth,
                    richestOnly);
            for (int i = 0; i < offer.length; i++) {
                codes = including(codes, offer[i]);
                offer[i] = indexOf(codes, offer[i]);
            }
            offers.add(offer);
        }
        gains = new int[codes.length];
        diceLeft = new int[codes.length];
        for (int i = 0; i < codes.length; i++) {
            int kept = codes[i] % KEEP_SIZES;
            gains[i] = codes[i] / KEEP_SIZES;
            diceLeft[i] = kept == dice ? rules.dice() : dice - kept;
        }
        ComparisonPlan maxima = new ComparisonPlan(codes.length);
        int[] slots = maxima.slotsFor(offers);
        firsts = maxima.firsts();
        seconds = maxima.seconds();
        weights = new double[firsts.length];
        double bust = 0;
        for (int i = 0; i < slots.length; i++) {
            if (slots[i] < 0) {
                bust += rolls.get(i).chance();
            } else {
                weights[slots[i]] += rolls.get(i).chance();
            }
        }
        bustChance = bust;
    }

    /**
     * Returns a roll's options, each coded as its gain and the number of dice
     * kept.
     */
    private static int[] offer(Scoring scoring, Dice roll, int leastWorth,
            boolean richestOnly) {
        int[] codes = new int[0];
        int[] richest = new int[roll.size() + 1];
        for (Keep keep : scoring.keeps(roll)) {
            int worth = scoring.worthOfKeep(keep.from(roll));
            int code =
                    worth / TurnModel.UNIT * KEEP_SIZES + keep.size();
            if (worth >= leastWorth) {
                richest[keep.size()] = Math.max(richest[keep.size()], code);
                if (!richestOnly) {
                    codes = including(codes, code);
                }
            }
        }
        for (int code : richest) {
            if (code > 0) {
                codes = including(codes, code);
            }
        }
        return codes;
    }

    private static int indexOf(int[] codes, int code) {
        int at = 0;
        while (at < codes.length && codes[at] != code) {
            at++;
        }
        return at;
    }

    private static int[] including(int[] codes, int code) {
        if (indexOf(codes, code) < codes.length) {
            return codes;
        }
        int[] more = Arrays.copyOf(codes, codes.length + 1);
        more[codes.length] = code;
        return more;
    }

    /** Returns the number of options, which fill the first slots. */
    public int options() {
        return gains.length;
    }

    /** Returns the number of slots. */
    public int slots() {
        return weights.length;
    }

    /** Returns an option's gain. */
    public int gain(int option) {
        return gains[option];
    }

    /**
     * Returns how many dice an option leaves to roll; all of them means hot
     * dice.
     */
    public int diceLeft(int option) {
        return diceLeft[option];
    }

    /** Returns one of the two slots that a later slot compares. */
    public int first(int slot) {
        return firsts[slot];
    }

    /** Returns the other. */
    public int second(int slot) {
        return seconds[slot];
    }

    /** Returns a slot's weight. */
    public double weight(int slot) {
        return weights[slot];
    }

    /** Returns the chance of a roll with no option. */
    public double bustChance() {
        return bustChance;
    }

    /**
     * Returns the average of the best option's value, counting a bust as 0.
     *
     * @param values by row and dice left, {@code stride} to a row
     * @param row where the row before the throw starts in them
     * @param slots room to work in
     */
    double expect(double[] values, int row, int stride, double[] slots) {
        // A phone spends most of its time here, and reads a local variable
        // in half the bytecodes of a field.
        double[] weight = weights;
        int[] one = gains;
        int[] other = diceLeft;
        double sum = 0;
        int i = 0;
        for (int end = one.length; i < end; i++) {
            double value = values[row + one[i] * stride + other[i]];
            slots[i] = value;
            sum += weight[i] * value;
        }
        one = firsts;
        other = seconds;
        for (int end = weight.length; i < end; i++) {
            double first = slots[one[i]];
            double second = slots[other[i]];
            double value = first > second ? first : second;
            slots[i] = value;
            sum += weight[i] * value;
        }
        return sum;
    }

    /**
     * Returns how often each option is the best, given the slots that
     * {@link #expect} left.
     */
    double[] shares(double[] slots) {
        double[] shares = new double[weights.length];
        for (int i = shares.length - 1; i >= 0; i--) {
            shares[i] += weights[i];
            if (i >= gains.length) {
                shares[slots[firsts[i]] > slots[seconds[i]] ? firsts[i]
                        : seconds[i]] += shares[i];
            }
        }
        return shares;
    }
}
