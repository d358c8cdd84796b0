package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Runs one {@link RollOutcomes} on whole arrays. HotSpot vectorises a loop
 * only if every array in it has the same index, so each option's values are
 * first copied out of their rows.
 */
final class VectorisedRoll {
    private final RollOutcomes program;
    private final double[][] slots;

    /** The slots that later ones read, which must be stored. */
    private final int[] shared;

    /** The other comparisons, which are only added up, two to a loop. */
    private final int[] leaves;

    VectorisedRoll(RollOutcomes program, double[][] slots) {
        this.program = program;
        this.slots = slots;
        boolean[] read = new boolean[program.slots()];
        for (int slot = program.options(); slot < read.length; slot++) {
            read[program.first(slot)] = true;
            read[program.second(slot)] = true;
        }
        shared = IntStream.range(program.options(), read.length)
                .filter(slot -> read[slot]).toArray();
        leaves = IntStream.range(program.options(), read.length)
                .filter(slot -> !read[slot]).toArray();
    }

    /**
     * Averages the best option's value for so many cells, starting at a
     * row.
     */
    void expect(double[][] best, int row, int lanes, double[] wins,
            double[] sum, int count) {
        Arrays.fill(sum, 0, count, 0);
        if (program.winChance() > 0) {
            add(sum, program.winChance(), wins, count);
        }
        for (int option = 0; option < program.options(); option++) {
            System.arraycopy(best[program.stop(option)],
                    (row + program.gain(option)) * lanes, slots[option], 0,
                    count);
            if (program.weight(option) > 0) {
                add(sum, program.weight(option), slots[option], count);
            }
        }
        for (int slot : shared) {
            addLarger(sum, slot, count);
        }
        for (int i = 1; i < leaves.length; i += 2) {
            addTwoLarger(sum, leaves[i - 1], leaves[i], count);
        }
        if (leaves.length % 2 == 1) {
            addLarger(sum, leaves[leaves.length - 1], count);
        }
    }

    private static void add(double[] sum, double weight, double[] values,
            int count) {
        for (int i = 0; i < count; i++) {
            sum[i] += weight * values[i];
        }
    }

    private void addLarger(double[] sum, int slot, int count) {
        double weight = program.weight(slot);
        double[] one = slots[program.first(slot)];
        double[] other = slots[program.second(slot)];
        double[] larger = slots[slot];
        for (int i = 0; i < count; i++) {
            double value = Math.max(one[i], other[i]);
            larger[i] = value;
            sum[i] += weight * value;
        }
    }

    private void addTwoLarger(double[] sum, int slot, int next, int count) {
        double weight = program.weight(slot);
        double[] one = slots[program.first(slot)];
        double[] other = slots[program.second(slot)];
        double nextWeight = program.weight(next);
        double[] nextOne = slots[program.first(next)];
        double[] nextOther = slots[program.second(next)];
        for (int i = 0; i < count; i++) {
            sum[i] += weight * Math.max(one[i], other[i])
                    + nextWeight * Math.max(nextOne[i], nextOther[i]);
        }
    }
}
