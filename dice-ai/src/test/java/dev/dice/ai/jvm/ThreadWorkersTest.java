package dev.dice.ai.jvm;

import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ThreadWorkersTest {
    @Test
    void runsEveryPartOnceAndWaitsForAll() {
        final int size = 5;
        int[] runs = new int[size];
        try (ThreadWorkers workers = new ThreadWorkers(size)) {
            workers.run(part -> runs[part]++);
        }
        assertArrayEquals(numbers("1 1 1 1 1"), runs);
    }

    @Test
    void stopsWhenItsCallerIsInterrupted() {
        try (ThreadWorkers workers = new ThreadWorkers(1)) {
            Thread.currentThread().interrupt();
            assertThrows(CancellationException.class,
                    () -> workers.run(part -> fail()));
        }
        assertTrue(Thread.interrupted());
    }
}
