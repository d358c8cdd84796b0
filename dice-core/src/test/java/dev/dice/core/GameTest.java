package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void isFoundByItsKey() {
        assertEquals("A New Dice Game", Game.named("New_Dice").title());
        assertEquals("new-dice", Game.NEW_DICE.toString());
    }
}
