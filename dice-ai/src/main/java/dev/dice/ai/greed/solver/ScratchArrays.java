package dev.dice.ai.greed.solver;

import java.util.ArrayList;
import java.util.List;

/** The arrays, a block long, that the rolls of one batch work in by turns. */
final class ScratchArrays {
    private final List<double[]> arrays = new ArrayList<>();
    private final double[] wins;
    private final double[] zeros;

    /** Takes the gains from a winning roll. */
    ScratchArrays(double[] wins) {
        this.wins = wins;
        zeros = new double[wins.length];
    }

    double[] array(int number) {
        while (arrays.size() <= number) {
            arrays.add(new double[wins.length]);
        }
        return arrays.get(number);
    }

    double[] wins() {
        return wins;
    }

    double[] zeros() {
        return zeros;
    }
}
