package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs one {@link RollOutcomes} on whole arrays, as a list of
 * {@link ArrayLoop}s. Each option's values are first copied out of their
 * rows.
 */
final class VectorisedRoll {
    private final RollOutcomes program;
    private final double[][] slots;
    private final ArrayLoop[] loops;

    /**
     * Takes room to work in, with one slot to spare that holds zeros, and the
     * gains from a winning roll.
     */
    VectorisedRoll(RollOutcomes program, double[][] slots, double[] wins) {
        this.program = program;
        this.slots = slots;
        boolean[] stored = new boolean[program.slots()];
        Arrays.fill(stored, 0, program.options(), true);
        for (int slot = program.options(); slot < stored.length; slot++) {
            stored[program.first(slot)] = true;
            stored[program.second(slot)] = true;
        }
        List<ArrayLoop> all = new ArrayList<>();
        double[] weights = new double[stored.length];
        List<Integer> unread = new ArrayList<>();
        for (int slot = 0; slot < stored.length; slot++) {
            if (!stored[slot]) {
                // Of a comparison that no other reads, the mean goes into the
                // weights, and only the distance is left to work out.
                weights[program.first(slot)] += program.weight(slot) / 2;
                weights[program.second(slot)] += program.weight(slot) / 2;
                unread.add(slot);
                continue;
            }
            weights[slot] += program.weight(slot);
            if (slot >= program.options()) {
                all.add(new ArrayLoop.Larger(slots[slot],
                        slots[program.first(slot)],
                        slots[program.second(slot)]));
            }
        }
        for (int i = 0; i < unread.size(); i += 2) {
            int one = unread.get(i);
            int other = unread.get(Math.min(i + 1, unread.size() - 1));
            all.add(new ArrayLoop.TwoDistances(compared(one),
                    program.weight(one) / 2, compared(other),
                    one == other ? 0 : program.weight(other) / 2));
        }
        addTerms(weights, wins, all);
        loops = all.toArray(new ArrayLoop[0]);
    }

    private double[][] compared(int slot) {
        return new double[][] {slots[program.first(slot)],
                slots[program.second(slot)]};
    }

    private void addTerms(double[] weights, double[] wins,
            List<ArrayLoop> all) {
        int size = ArrayLoop.FourTerms.TERMS;
        double[][] terms = new double[weights.length + size][];
        double[] factors = new double[terms.length];
        Arrays.fill(terms, slots[slots.length - 1]);
        int count = 0;
        for (int slot = 0; slot <= weights.length; slot++) {
            factors[count] =
                    slot < weights.length ? weights[slot] : program.winChance();
            if (factors[count] > 0) {
                terms[count++] = slot < weights.length ? slots[slot] : wins;
            }
        }
        for (int from = 0; from < count; from += size) {
            all.add(new ArrayLoop.FourTerms(
                    Arrays.copyOfRange(terms, from, from + size),
                    Arrays.copyOfRange(factors, from, from + size)));
        }
    }

    /**
     * Averages the best option's value for so many cells, starting at a row,
     * and reading from no block past a last one.
     */
    void expect(double[][] values, int row, int lastRow, int lanes,
            double[] sum, int count) {
        System.arraycopy(slots[slots.length - 1], 0, sum, 0, count);
        for (int option = 0; option < program.options(); option++) {
            System.arraycopy(values[program.stop(option)],
                    Math.min(lastRow, row + program.gain(option)) * lanes,
                    slots[option], 0, count);
        }
        for (ArrayLoop loop : loops) {
            loop.run(sum, count);
        }
    }
}
