package dev.dice.ai.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedRollTest {
    @ParameterizedTest
    @CsvSource({"basic, '', BUST", "farkle, 122334; roll, farkle",
        "zilch first-throw=300, '', zilch"})
    void aWordStandsForABust(String rules, String steps, String typed) {
        GreedState state = Fixtures.after(greed(rules).start(2), steps);
        assertEquals(1, state.roll(TypedRoll.read(state, typed)).seat());
    }

    @Test
    void notWhereThereCanBeNone() {
        assertTrue(Fixtures
                .refusal(() -> TypedRoll.read(greed("zilch").start(2), "bust"))
                .contains("6 dice cannot bust"));
        assertTrue(Fixtures.refusal(() -> TypedRoll.read(
                Fixtures.after(NewDiceRules.STANDARD.start(2), "2; 6"), "bust"))
                .contains("not a list of faces"));
    }

    @Test
    void facesAreReadAsTheyAre() {
        assertEquals(Dice.parse("612345"),
                TypedRoll.read(greed("basic").start(2), "6 1 2 3 4 5"));
    }
}
