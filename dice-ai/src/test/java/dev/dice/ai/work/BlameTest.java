package dev.dice.ai.work;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.IllegalMoveException;
import dev.dice.core.newdice.Pick;
import org.junit.jupiter.api.Test;

class BlameTest {
    @Test
    void pointsAtTheCallersLine() {
        String blame = Blame.of(
                assertThrows(IllegalMoveException.class, () -> new Pick(0)));
        assertTrue(
                blame.matches(
                        ".*IllegalMoveException: .* \\(BlameTest.java:\\d+\\)"),
                blame);
    }
}
