package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;

class DieTest {
    @Test
    void rollsFromOneToItsSides() {
        assertEquals(1, Die.SIX_SIDED.roll(bound -> 0));
        assertEquals(Die.SIX_SIDED.sides(),
                Die.SIX_SIDED.roll(bound -> bound - 1));
        assertEquals("A d2 shows 1 to 2, not 3.",
                Fixtures.refusal(() -> new Die(2).roll(bound -> bound)));
    }

    @Test
    void hasAtLeastTwoSides() {
        assertEquals("A die has at least 2 sides, not 1.",
                Fixtures.refusal(() -> new Die(1)));
    }
}
