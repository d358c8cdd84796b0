package dev.dice.ai.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class GameQueueTest {
    private final GameQueue queue = new GameQueue(2, 1, Integer.MAX_VALUE);

    private GameTotals oneWin() {
        GameTotals totals = queue.fresh();
        totals.won(0, 0, 1);
        return totals;
    }

    @Test
    void aBlockCountsOnlyAfterThoseBeforeIt() {
        long first = queue.take();
        long second = queue.take();
        assertEquals(queue.lastOf(first) + 1, second);
        queue.report(second, oneWin());
        assertEquals(0, queue.snapshot().games());
        queue.report(first, oneWin());
        assertEquals(2, queue.snapshot().games());
    }

    @Test
    void nothingAfterAFaultCounts() {
        long first = queue.take();
        queue.report(queue.take(), oneWin());
        GameTotals failed = oneWin();
        failed.failed(
                new Fault(Fault.Kind.TIMED_OUT, 1, "Bo", 2, "slept.", null));
        queue.report(first, failed);
        assertEquals(List.of(1L, 0L, true), List.of(queue.snapshot().games(),
                queue.take(), queue.isDone()));
    }
}
