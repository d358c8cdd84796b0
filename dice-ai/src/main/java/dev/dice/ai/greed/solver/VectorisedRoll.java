package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.RollOutcomes;

/**
 * Runs one {@link RollOutcomes} on whole arrays, as a list of
 * {@link ArrayLoop}s. Each option's values are first copied out of their
 * rows.
 */
final class VectorisedRoll {
    private final RollOutcomes program;
    private final double[][] options;
    private final double[] zeros;
    private final ArrayLoop[] loops;

    VectorisedRoll(RollOutcomes program, ScratchArrays scratch) {
        this.program = program;
        options = new double[program.options()][];
        for (int option = 0; option < options.length; option++) {
            options[option] = scratch.array(option);
        }
        zeros = scratch.zeros();
        loops = new LoopPlan(program, scratch).loops();
    }

    /**
     * Averages the best option's value for so many cells, starting at a row,
     * and reading from no block past a last one.
     */
    void expect(double[][] values, int row, int lastRow, int lanes,
            double[] sum, int count) {
        System.arraycopy(zeros, 0, sum, 0, count);
        for (int option = 0; option < options.length; option++) {
            System.arraycopy(values[program.stop(option)],
                    Math.min(lastRow, row + program.gain(option)) * lanes,
                    options[option], 0, count);
        }
        for (ArrayLoop loop : loops) {
            loop.run(sum, count);
        }
    }
}
