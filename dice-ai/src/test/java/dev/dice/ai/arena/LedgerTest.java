package dev.dice.ai.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Ledger ledger = new Ledger(2, 1, Integer.MAX_VALUE);

    private Totals oneWin() {
        Totals totals = ledger.fresh();
        totals.won(0, 0, 1);
        return totals;
    }

    @Test
    void aBlockCountsOnlyAfterThoseBeforeIt() {
        long first = ledger.take();
        long second = ledger.take();
        assertEquals(ledger.lastOf(first) + 1, second);
        ledger.report(second, oneWin());
        assertEquals(0, ledger.snapshot().games());
        ledger.report(first, oneWin());
        assertEquals(2, ledger.snapshot().games());
    }

    @Test
    void nothingAfterAFaultCounts() {
        long first = ledger.take();
        ledger.report(ledger.take(), oneWin());
        Totals failed = oneWin();
        failed.failed(
                new Fault(Fault.Kind.TIMED_OUT, 1, "Bo", 2, "slept.", null));
        ledger.report(first, failed);
        assertEquals(List.of(1L, 0L, true), List.of(ledger.snapshot().games(),
                ledger.take(), ledger.isDone()));
    }
}
