package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns the slots of a {@link RollOutcomes} into {@link ArrayLoop}s. Loaded
 * dice have over ten thousand slots, whose arrays would not fit the processor's
 * cache. So each slot is followed at once by those built on it, and its array
 * is used again as soon as nothing more will read it.
 */
final class LoopPlan {
    private final RollOutcomes program;
    private final ScratchArrays scratch;
    private final List<ArrayLoop> loops = new ArrayList<>();

    // By slot: the slots that start from it, as a chain; its weight in the
    // sum; the loops that have yet to read it; and its array, once it has one.
    private final int[] firstChild;
    private final int[] nextSibling;
    private final double[] weights;
    private final int[] readers;
    private final double[][] arrays;

    private final List<double[]> free = new ArrayList<>();
    private int taken;

    // Slots that wait for others to share a loop with.
    private final List<Integer> terms = new ArrayList<>();
    private final List<Integer> distances = new ArrayList<>();

    /** The options take the first arrays of the scratch. */
    LoopPlan(RollOutcomes program, ScratchArrays scratch) {
        this.program = program;
        this.scratch = scratch;
        firstChild = new int[program.slots()];
        nextSibling = new int[firstChild.length];
        weights = new double[firstChild.length];
        readers = new int[firstChild.length];
        arrays = new double[firstChild.length][];
        for (int slot = weights.length - 1; slot >= 0; slot--) {
            count(slot);
        }
        while (taken < program.options()) {
            arrays[taken] = scratch.array(taken);
            taken++;
        }
        for (int option = 0; option < program.options(); option++) {
            addTerm(option);
            follow(option);
        }
        addDistances();
        addTerms(program.winChance());
    }

    ArrayLoop[] loops() {
        return loops.toArray(new ArrayLoop[0]);
    }

    /** Takes the slots from the last, so that a slot's readers are known. */
    private void count(int slot) {
        if (slot >= program.options()) {
            int first = program.first(slot);
            int second = program.second(slot);
            nextSibling[slot] = firstChild[first];
            firstChild[first] = slot;
            readers[first]++;
            readers[second]++;
            if (readers[slot] == 0) {
                // Of a comparison that no other reads, the mean goes into the
                // weights, and only the distance is left to work out.
                weights[first] += program.weight(slot) / 2;
                weights[second] += program.weight(slot) / 2;
                return;
            }
        }
        weights[slot] += program.weight(slot);
        readers[slot] += weights[slot] > 0 ? 1 : 0;
    }

    private void follow(int parent) {
        for (int slot = firstChild[parent]; slot > 0;
                slot = nextSibling[slot]) {
            if (arrays[slot] == null && readers[slot] == 0) {
                workOut(program.second(slot));
                distances.add(slot);
                if (distances.size() == 2) {
                    addDistances();
                }
            } else {
                workOut(slot);
                follow(slot);
            }
        }
    }

    private void workOut(int slot) {
        if (arrays[slot] == null) {
            workOut(program.first(slot));
            workOut(program.second(slot));
            double[][] compared = readCompared(slot);
            arrays[slot] = free.isEmpty() ? scratch.array(taken++)
                    : free.remove(free.size() - 1);
            loops.add(new ArrayLoop.Larger(arrays[slot], compared[0],
                    compared[1]));
            addTerm(slot);
        }
    }

    private double[] read(int slot) {
        if (--readers[slot] == 0) {
            free.add(arrays[slot]);
        }
        return arrays[slot];
    }

    private double[][] readCompared(int slot) {
        return new double[][] {read(program.first(slot)),
                read(program.second(slot))};
    }

    private void addDistances() {
        if (!distances.isEmpty()) {
            int one = distances.get(0);
            int other = distances.get(distances.size() - 1);
            double[][] first = readCompared(one);
            loops.add(new ArrayLoop.TwoDistances(first, program.weight(one) / 2,
                    one == other ? first : readCompared(other),
                    one == other ? 0 : program.weight(other) / 2));
            distances.clear();
        }
    }

    private void addTerm(int slot) {
        if (weights[slot] > 0) {
            terms.add(slot);
        }
        if (terms.size() == ArrayLoop.FourTerms.TERMS) {
            addTerms(0);
        }
    }

    /** A winning roll takes the last term, which is free if it has a chance. */
    private void addTerms(double winChance) {
        double[][] values = new double[ArrayLoop.FourTerms.TERMS][];
        double[] factors = new double[values.length];
        Arrays.fill(values, scratch.wins());
        factors[factors.length - 1] = winChance;
        for (int i = 0; i < terms.size(); i++) {
            values[i] = read(terms.get(i));
            factors[i] = weights[terms.get(i)];
        }
        if (!terms.isEmpty() || winChance > 0) {
            loops.add(new ArrayLoop.FourTerms(values, factors));
        }
        terms.clear();
    }
}
