package dev.dice.midlet.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the phone's thinking to what a handset can do in a turn's ten
 * seconds.
 */
class BytecodeBudgetIT {
    @Test
    void everyTurnHintAndTableIsWithinItsLimit(@TempDir Path folder)
            throws Exception {
        final int positions = Fixtures.size(4, 16);
        String targets = Fixtures.size("10000 1000000",
                "500 10000 100000 1000000");
        new PhoneCosts(folder).survey(Fixtures.presets(), targets, positions)
                .assertWithinLimits();
    }

    /** The loop takes 5 bytecodes a round, and 6 to start, stop and return. */
    @ParameterizedTest
    @CsvSource({"'for (int i = 0; i < 100; i++) { }', 506",
            "'Math.abs(1);', 24", "'Object array = new int[50];', 54",
            "'Object array = new int[5][10];', 55"})
    void theMeterCountsWhatRuns(String body, long bytecodes,
            @TempDir Path folder) throws Exception {
        Runnable job = (Runnable) new MeteredClasses(
                Lowering.lower(LoweringTest.compile(folder,
                        "class Job { public static class Body implements "
                                + "Runnable { public void run() { " + body
                                + " } } }")))
                .loadClass("Job$Body").getConstructor().newInstance();
        Meter.take();
        job.run();
        assertEquals(bytecodes, Meter.take());
    }
}
