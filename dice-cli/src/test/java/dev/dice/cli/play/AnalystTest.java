package dev.dice.cli.play;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalystTest {
    @Test
    void aPlayerWhoWillNotWaitGetsEstimatesAndIsNotAskedAgain() {
        GreedRules slow = greed("farkle target=20000");
        Analyst<GreedState, GreedMove> analyst =
                new Analyst<>(new Solver(), slow, 2);
        List<String> calls = new ArrayList<>();
        Waiting impatient = new Waiting() {
            @Override
            public boolean show(double share) {
                return !calls.add("show");
            }

            @Override
            public void close() {
                calls.add("close");
            }
        };
        assertFalse(analyst.await(() -> impatient).isExact(slow.start(2)));
        analyst.await(() -> impatient);
        analyst.stop();
        assertEquals(List.of("show", "close"), calls);
    }
}
