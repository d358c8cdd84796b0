package dev.dice.midlet.build;

import dev.dice.core.greed.Preset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Searches far longer than {@link BytecodeBudgetIT}, and prints the figures
 * for the manual; {@code ./bench phone} runs it.
 */
class BytecodeBenchmark {
    @Test
    void searchForTheCostliestWork(@TempDir Path folder) throws Exception {
        final int positions = 400;
        PhoneCosts costs =
                new PhoneCosts(folder).survey(List.of(Preset.values()),
                        "50 500 4000 10000 20000 100000 1000000", positions);
        System.out.print(costs.table());
        costs.assertWithinLimits();
    }
}
