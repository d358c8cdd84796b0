package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventTest {
    @Test
    void isEitherARollOrAMove() {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(greed("basic target=100"), people("Ann Bo"), 0);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        feed(game, "122334; bank");
        assertEquals(Dice.parse("122334"), events.get(0).roll());
        assertThrows(IllegalStateException.class, events.get(0)::move);
        assertEquals(Keep.at(0).andBank(), events.get(1).move());
        assertThrows(IllegalStateException.class, events.get(1)::roll);
        assertSame(events.get(0).after(), events.get(1).before());
        assertEquals("[MOVE, SCORE, WIN]", events.get(1).announcements()
                .stream().map(Announcement::kind).toList().toString());
    }
}
