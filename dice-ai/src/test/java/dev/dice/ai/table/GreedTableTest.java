package dev.dice.ai.table;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GreedTableTest {
    private final Moderator<GreedState, GreedMove> game = new Moderator<>(
            greed("basic hot-dice=forced"), people("Ann Bo"), 0);
    private final GreedTable table = new GreedTable(game.state());

    private String after(String steps) {
        feed(game, steps);
        return table.aside() + "|" + table.keep().from(table.roll()) + "|"
                + table.turnPoints();
    }

    @BeforeEach
    void listen() {
        game.addListener(table);
    }

    @Test
    void followsTheDiceThroughATurn() {
        assertEquals("|1 5|150", after("152234"));
        assertEquals("1|5|150", after("keep 1; 52234"));
        assertEquals("1 5||0", after("roll; 2234"));
        assertTrue(table.isBust());
        assertFalse(table.toggle(0));
        assertEquals("|1|100", after("122334"));
    }

    @Test
    void banksTheBestUnlessThePlayerChoseOtherwise() {
        after("111555");
        assertEquals("bank 1 1 1 5 5",
                game.state().notation(table.chosenBank()));
        assertTrue(table.toggle(0));
        assertEquals("bank _ 1 1 5 5 5",
                game.state().notation(table.chosenBank()));
    }

    @Test
    void decliningAHintToRollStillBanksTheBest() {
        after("556364");
        table.select(Keep.at(0).andRoll());
        assertEquals("bank 5 5", game.state().notation(table.chosenBank()));
    }
}
