package dev.dice.ai.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aTurnOfAnyLengthStaysUnderTenSeconds() {
        final int steps = 100_000;
        final int limit = 10_000;
        long spent = 0;
        for (int step = 0; step < steps; step++) {
            spent += Pace.pause(limit, spent);
        }
        assertTrue(spent < limit);
        assertEquals(Pace.NORMAL, Pace.pause(Pace.NORMAL, 2 * Pace.NORMAL));
    }
}
