package dev.dice.ai.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SeatingTest {
    @Test
    void numbersARepeatedName() {
        assertEquals("Max-score",
                Seating.nameFor("max-score", List.of("Player")));
        assertEquals("Player 3",
                Seating.nameFor("human", List.of("Player", "Player 2")));
    }
}
