package dev.dice.ai.plugin;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.IllegalMoveException;
import dev.dice.core.newdice.Pick;
import org.junit.jupiter.api.Test;

class StrategyErrorsTest {
    @Test
    void pointsAtTheCallersLine() {
        String blame = StrategyErrors.of(
                assertThrows(IllegalMoveException.class, () -> new Pick(0)));
        assertTrue(blame.matches(".*IllegalMoveException: .* "
                + "\\(StrategyErrorsTest.java:\\d+\\)"), blame);
    }
}
