package dev.dice.ai.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class GameQueueTest {
    private final GameQueue queue =
            new GameQueue(2, 1, Integer.MAX_VALUE, totals -> false);

    private GameTotals oneWin() {
        GameTotals totals = queue.fresh();
        totals.won(0, 0, 1);
        return totals;
    }

    @Test
    void aBlockCountsOnlyAfterThoseBeforeIt() {
        long first = queue.take(1).first();
        long second = queue.take(1).first();

        queue.report(second, oneWin());
        assertEquals(0, queue.snapshot().games());
        queue.report(first, oneWin());
        assertEquals(2, queue.snapshot().games());
    }

    @Test
    void nothingAfterAFaultCounts() {
        long first = queue.take(2).first();
        queue.report(queue.take(1).first(), oneWin());
        GameTotals failed = oneWin();
        failed.failed(
                new Fault(Fault.Kind.TIMED_OUT, 1, "Bo", 2, "slept.", null));
        queue.report(first, failed);

        assertEquals(1, queue.snapshot().games());
        assertTrue(queue.isDone());
    }

    @Test
    void closingWaitsForTheGamesUnderWay() {
        long first = queue.take(1).first();
        queue.close();

        assertNull(queue.take(1));
        assertFalse(queue.isDone());
        queue.report(first, oneWin());
        assertTrue(queue.isDone());
    }
}
