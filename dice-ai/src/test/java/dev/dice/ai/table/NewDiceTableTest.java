package dev.dice.ai.table;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Event;
import dev.dice.core.Moderator;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import org.junit.jupiter.api.Test;

class NewDiceTableTest {
    @Test
    void keepsARoundUntilTheNextIsRolled() {
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, people("Ann Bo"), 0);
        NewDiceTable table = new NewDiceTable();
        game.addListener(table);
        feed(game, "1; 6; 5; 2; 1; 6");
        assertEquals("[5, 2]",
                table.rolls().stream().map(Event::roll).toList().toString());
        feed(game, "3");
        assertEquals("[3]",
                table.rolls().stream().map(Event::roll).toList().toString());
    }
}
