package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class ScriptedDiceTest {
    @Test
    void givesItsRollsInOrderAndSaysWhereTheScriptIsWrong() {
        ScriptedDice script = new ScriptedDice("1 5", "3");
        assertEquals(Dice.parse("15"), script.roll(2, Die.SIX_SIDED));
        assertEquals(
                "Roll number 2 of the script is 3, but the game rolls 2 dice.",
                assertThrows(IllegalStateException.class,
                        () -> script.roll(2, Die.SIX_SIDED)).getMessage());
        assertEquals(1, script.remaining());
        assertEquals(Dice.parse("3"), script.roll(1, Die.SIX_SIDED));
        assertEquals("The script has no roll number 3.",
                assertThrows(IllegalStateException.class,
                        () -> script.roll(1, Die.SIX_SIDED)).getMessage());
    }
}
