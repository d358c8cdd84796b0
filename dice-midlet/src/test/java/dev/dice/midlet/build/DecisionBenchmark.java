package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.greed.Preset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints the figures for the manual; {@code ./bench phone} runs it. */
class DecisionBenchmark {
    @Test
    void measureTheSlowestDecision(@TempDir Path folder) throws Exception {
        String figures = LoweredJar.run(folder, SlowestDecision.class, "-Xint");
        System.out.print(figures);
        assertEquals(Preset.values().length,
                figures.lines().filter(line -> line.endsWith(" ms")).count());
    }
}
