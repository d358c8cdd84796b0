package dev.dice.midlet.build;

import org.junit.jupiter.api.Test;

/**
 * Searches far longer than {@link BytecodeBudgetIT}, and prints the figures
 * for the manual; {@code ./bench phone} runs it.
 */
class BytecodeBenchmark {
    @Test
    void searchForTheCostliestWork() throws Exception {
        final int positions = 400;
        PhoneCosts costs = new PhoneCosts()
                .survey("50 500 4000 10000 20000 100000 1000000", positions);
        System.out.print(costs.table());
        costs.assertWithinLimits();
    }
}
