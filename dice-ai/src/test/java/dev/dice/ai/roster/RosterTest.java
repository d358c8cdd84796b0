package dev.dice.ai.roster;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Game;
import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;

class RosterTest {
    private final Roster roster = Roster.load();

    @Test
    void findsTheBuiltInPlayersByName() {
        assertEquals(
                "[random, coward, gambler, clever, max-score, card, expert]",
                roster.ids(Game.GREED).toString());
        assertEquals("[random, coward, gambler, clever, expert]",
                roster.ids(Game.NEW_DICE).toString());
        assertEquals("clever",
                roster.player(" CLEVER", greed("greed")).strategyId());
        assertEquals("Unknown greed player 'clevr'. Did you mean 'clever'?",
                Fixtures.refusal(() -> roster.player("clevr", greed("greed"))));
    }
}
