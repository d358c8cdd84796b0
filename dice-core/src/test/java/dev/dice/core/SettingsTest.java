package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private final Settings standard = NewDiceRules.STANDARD.settings();

    @Test
    void typedTextAndJavaSetTheSameValue() {
        Settings changed = standard.with("Max_Dice", " 2 ");
        assertEquals(standard.with(NewDiceSettings.MAX_DICE, 2), changed);
        assertEquals(standard.with(NewDiceSettings.MAX_DICE, 2).hashCode(),
                changed.hashCode());
        assertNotEquals(standard, changed);
        assertEquals("target=100 max-dice=2 max-sides=100000",
                changed.toString());
        assertEquals("[target, max-dice, max-sides]",
                changed.list().toString());
    }

    @Test
    void refusesTheOtherGamesSetting() {
        assertEquals("That target setting belongs to another game.",
                Fixtures.refusal(() -> standard.with(GreedSettings.TARGET, 1)));
    }
}
