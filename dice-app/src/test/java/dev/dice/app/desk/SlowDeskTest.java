package dev.dice.app.desk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlowDeskTest {
    private final FakeDesk desk = FakeDesk
            .at("basic dice=5 target=3100 wipe=on scores=0,0").tap("12346");

    private void press() {
        desk.act(new DeskAction.Solving(desk.view().offers().get(0).command()));
    }

    @Test
    void aSlowSolveIsOfferedOnceTheCacheHasNoneAndCanBeStopped() {
        assertTrue(desk.view().offers().isEmpty());
        desk.desk().receive(SolveResult.end(desk.requests().get(0), null));
        assertEquals(List.of(true), desk.requests().stream()
                .map(SolveRequest::cachedOnly).toList());
        press();
        assertTrue(desk.view().estimating().startsWith("Solving: 0%"));
        press();
        assertEquals(1, desk.cancelled());
        assertTrue(desk.view().outlook().endsWith("(estimate)"));
        press();
        assertTrue(desk.endSolve().view().outlook().endsWith("(exact)"));
        assertTrue(desk.view().offers().isEmpty());
    }
}
