package dev.dice.midlet.build;

import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.LongRun;
import dev.dice.core.fixtures.Mutations;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fuzzes the lowered classes, whose shims might fail where the JDK does not.
 */
class FuzzIT {
    @Test
    @LongRun
    void aDamagedSaveOrSetUpOpensOrIsRefused(@TempDir Path folder)
            throws Exception {
        String counts = LoweredJar
                .run(folder, DamagedSaves.class,
                        "-Dfuzz=" + Mutations.PLAYED_INPUTS)
                .strip();
        assertTrue(Arrays.stream(numbers(counts)).allMatch(count -> count > 0),
                counts);
    }
}
