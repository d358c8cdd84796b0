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

    private DeskView.SlowSolve offer() {
        return desk.view().slowSolve().orElseThrow();
    }

    private void press() {
        desk.act(new DeskAction.Solving(offer().offer().command()));
    }

    @Test
    void aSlowSolveIsOfferedOnceTheCacheHasNoneAndCanBeStopped() {
        assertTrue(desk.view().slowSolve().isEmpty());
        desk.desk().receive(SolveResult.end(desk.requests().get(0), null));
        assertEquals(List.of(true), desk.requests().stream()
                .map(SolveRequest::cachedOnly).toList());
        press();
        assertTrue(offer().words().startsWith("Solving: 0%"));
        press();
        assertEquals(1, desk.cancelled());
        assertTrue(desk.view().outlook().endsWith("(estimate)"));
        press();
        assertTrue(desk.endSolve().view().outlook().endsWith("(exact)"));
        assertTrue(desk.view().slowSolve().isEmpty());
    }
}
