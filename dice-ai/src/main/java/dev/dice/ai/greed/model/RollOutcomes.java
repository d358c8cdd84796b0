package dev.dice.ai.greed.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Everything that one roll at a node of a {@link TurnGraph} can offer, as a
 * small program.
 *
 * <p>
 * An option is what a keep leads to: its gain and its stop. Slots first hold
 * the options' values; each later slot is the larger of two earlier ones, so
 * that rolls with options in common share the work. A slot's weight is the
 * chance of the rolls that offer just its options.
 */
public final class RollOutcomes {
    private final int dice;
    private final int[] gains;
    private final int[] stops;
    private final int[] firsts;
    private final int[] seconds;
    private final double[] weights;
    private final double bustChance;
    private final double winChance;
    private final double meanGain;

    /** What {@link #whenBankingWith} has given, by its dice. */
    private final RollOutcomes[] shortened;

    /** Takes what the rolls offer, and the chance of those that win. */
    RollOutcomes(int dice, MergedRolls offers, double winChance) {
        this.dice = dice;
        shortened = new RollOutcomes[dice];
        this.winChance = winChance;
        NumberedSets codes = new NumberedSets();
        int[][] options = new int[offers.size()][];
        double mean = 0;
        for (int i = 0; i < options.length; i++) {
            int[] offer = offers.codes(i);
            options[i] = new int[offer.length];
            int gain = 0;
            for (int at = 0; at < offer.length; at++) {
                options[i][at] = codes.add(new int[] {offer[at]});
                gain = offer[at] / TurnGraph.STOPS;
            }
            mean += offers.chance(i) * gain;
        }
        meanGain = mean;
        gains = new int[codes.size()];
        stops = new int[codes.size()];
        for (int i = 0; i < gains.length; i++) {
            gains[i] = codes.get(i)[0] / TurnGraph.STOPS;
            stops[i] = codes.get(i)[0] % TurnGraph.STOPS;
        }
        ComparisonPlan maxima = new ComparisonPlan(gains.length, options);
        firsts = maxima.firsts();
        seconds = maxima.seconds();
        weights = new double[firsts.length];
        double bust = 0;
        for (int i = 0; i < options.length; i++) {
            if (maxima.slot(i) < 0) {
                bust += offers.chance(i);
            } else {
                weights[maxima.slot(i)] += offers.chance(i);
            }
        }
        bustChance = bust;
    }

    /**
     * Returns the same roll for a player who would bank with so many dice or
     * fewer, and for whom a larger bank is never worse. Such a keep then counts
     * only if it is the richest that may be banked, and leads to a stop just
     * past those of the graph.
     */
    public synchronized RollOutcomes whenBankingWith(int fewDice,
            TurnGraph graph) {
        if (shortened[fewDice] == null) {
            shortened[fewDice] = shorten(fewDice, graph);
        }
        return shortened[fewDice];
    }

    private RollOutcomes shorten(int fewDice, TurnGraph graph) {
        MergedRolls offers = new MergedRolls();
        for (int slot = 0; slot < weights.length; slot++) {
            if (weights[slot] > 0) {
                offers.add(shortenOffer(slot, fewDice, graph), weights[slot]);
            }
        }
        return new RollOutcomes(dice, offers, winChance);
    }

    private int[] shortenOffer(int slot, int fewDice, TurnGraph graph) {
        List<Integer> options = new ArrayList<>();
        addOptions(slot, options);
        int[] codes = new int[options.size()];
        int count = 0;
        int richestBank = 0;
        int richestChoice = 0;
        for (int option : options) {
            boolean mayBank = mayBank(option);
            if (mayBank && graph.diceLeft(this, option) <= fewDice) {
                richestBank = Math.max(richestBank, gains[option]);
            } else {
                richestChoice = mayBank ? Math.max(richestChoice, gains[option])
                        : richestChoice;
                codes[count++] =
                        gains[option] * TurnGraph.STOPS + stops[option];
            }
        }
        if (richestBank > richestChoice) {
            codes[count++] = richestBank * TurnGraph.STOPS + 2 * graph.size();
        }
        return Arrays.copyOf(codes, count);
    }

    /** Adds the options that a slot is the largest of, each once. */
    private void addOptions(int slot, List<Integer> options) {
        if (slot >= gains.length) {
            addOptions(firsts[slot], options);
            addOptions(seconds[slot], options);
        } else if (!options.contains(slot)) {
            options.add(slot);
        }
    }

    /** Returns how many dice are rolled. */
    public int dice() {
        return dice;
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

    /** Returns the stop that an option leads to. */
    public int stop(int option) {
        return stops[option];
    }

    /** Returns that stop's node. */
    public int node(int option) {
        return stops[option] / 2;
    }

    /** Tells whether a bank is allowed there. */
    public boolean mayBank(int option) {
        return stops[option] % 2 == 1;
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

    /** Returns the chance of a roll that wins the game. */
    public double winChance() {
        return winChance;
    }

    /** Returns the average gain of the best keep. */
    double meanGain() {
        return meanGain;
    }

    /**
     * Returns where each option's value lies, from the start of the row before
     * the roll, if rows have so many cells.
     */
    int[] offsets(int stride) {
        int[] offsets = new int[gains.length];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = gains[i] * stride + stops[i];
        }
        return offsets;
    }

    /**
     * Returns the average of the best option's value, counting a bust and a
     * win as 0.
     *
     * @param values by total and stop
     * @param row where the row before the roll starts in them
     * @param offsets the {@link #offsets} for their rows
     * @param slots room to work in
     */
    double expect(double[] values, int row, int[] offsets, double[] slots) {
        // A phone spends most of its time here, and reads a local variable
        // in half the bytecodes of a field.
        double[] weight = weights;
        double sum = 0;
        int i = 0;
        for (int end = offsets.length; i < end; i++) {
            double value = values[row + offsets[i]];
            slots[i] = value;
            sum += weight[i] * value;
        }
        int[] one = firsts;
        int[] other = seconds;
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
