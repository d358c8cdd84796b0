package dev.dice.app.table;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacerTest {
    private long now;

    private final Pacer pacer = new Pacer(() -> now);

    @ParameterizedTest
    @CsvSource({"500, 0, false, 500", "500, 0, true, 1000",
            "500, 7000, false, 200", "500, 9000, false, 0",
            "5000, 0, false, 1600"})
    void pausesShortenAsATurnGoesOn(int pace, long intoTurn,
            boolean showsFinishedTurn, long pause) {
        now = Integer.MAX_VALUE;
        pacer.usePace(pace);
        pacer.stepped(true, false);
        now += intoTurn;
        pacer.stepped(false, showsFinishedTurn);
        assertEquals(now + pause, pacer.due());
        pacer.skip(true);
        assertEquals(now, pacer.due());
    }
}
