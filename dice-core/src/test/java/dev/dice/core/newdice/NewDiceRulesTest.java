package dev.dice.core.newdice;

import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;

class NewDiceRulesTest {
    @Test
    void isAValueThatExplainsItself() {
        NewDiceRules rules =
                NewDiceRules.STANDARD.with(NewDiceSettings.MAX_DICE, 2);
        assertEquals(newDice("max-dice=2"), rules);
        assertEquals(newDice("max-dice=2").hashCode(), rules.hashCode());
        assertNotEquals(NewDiceRules.STANDARD, rules);
        assertEquals("new-dice target=100 max-dice=2 max-sides=100000",
                rules.toString());
        assertTrue(rules.explain().toString()
                .matches(".*1 to 2\\..*2 to 100,000.*reach 100 wins.*"));
    }

    @Test
    void refusesImpossibleTables() {
        NewDiceRules rules = newDice("target=2");
        assertEquals("A New Dice Game takes 2 players, not 3.",
                Fixtures.refusal(() -> rules.start(rules.maxPlayers() + 1)));
        assertTrue(Fixtures.refusal(() -> rules.position(0, 2))
                .endsWith("0 to 1."));
        assertThrows(IllegalArgumentException.class,
                () -> rules.position(-1, 0));
        assertThrows(IllegalArgumentException.class,
                () -> rules.position(0, 0, 0));
    }

}
