package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.testing.GreedArbitraries;
import dev.dice.testing.NewDiceArbitraries;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private static final int TURNS = 60;

    @Property(seed = "16", tries = 80)
    void greedIsReadAsWrittenAndResumesUnchanged(
            @ForAll("greedRules") GreedRules rules, @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int players,
            @ForAll @IntRange(max = 80) int stop) {
        check(rules, anyMovers(players), seed, stop);
    }

    @Property(seed = "17", tries = 40)
    void soIsANewDiceGame(@ForAll("newDiceRules") NewDiceRules rules,
            @ForAll long seed, @ForAll @IntRange(max = 30) int stop) {
        check(rules, anyMovers(2), seed, stop);
    }

    private static <S extends GameState<S, M>, M> void check(Rules<S, M> rules,
            List<Player<S, M>> players, long seed, int stop) {
        Recorder<S, M> whole =
                new Recorder<>(rules, players, seed, Rolls.SEEDED);
        List<Event<S, M>> events = Fixtures.events(whole.game());
        for (int step = 0; step < stop && !whole.game().isOver(); step++) {
            whole.game().step();
        }
        GameRecord<S, M> read =
                GameRecord.read(whole.record().toString()).as(rules);
        assertEquals(whole.record(), read);
        assertEquals(whole.record().hashCode(), read.hashCode());
        List<Event<S, M>> replayed = new ArrayList<>();
        read.replay(replayed::add);
        assertEquals(events.stream().map(RecorderTest::content).toList(),
                replayed.stream().map(RecorderTest::content).toList());

        Recorder<S, M> resumed = Recorder.resume(read, players);
        assertEquals(whole.game().state(), resumed.game().state());
        whole.game().playToEnd(TURNS);
        resumed.game().playToEnd(TURNS);
        assertEquals(whole.record(), resumed.record());
        assertThrows(IllegalArgumentException.class, () -> Recorder.resume(read,
                players.subList(1, players.size())));
    }

    private static List<Object> content(Event<?, ?> event) {
        return List.of(event.isRoll() ? event.roll() : event.move(),
                event.after());
    }

    @Provide
    Arbitrary<GreedRules> greedRules() {
        return GreedArbitraries.rules();
    }

    @Provide
    Arbitrary<NewDiceRules> newDiceRules() {
        return NewDiceArbitraries.rules();
    }

    @Test
    void keepsItsPlayersAndItsKindOfRolls() {
        Recorder<GreedState, GreedMove> typed = new Recorder<>(greed("basic"),
                people("Ann Bo"), 0, Rolls.TYPED);
        assertThrows(IllegalStateException.class, typed.game()::step);
        assertThrows(IllegalArgumentException.class,
                () -> Recorder.resume(typed.record(), people("Bo Ann")));
        assertTrue(typed.awaitsRoll());
        feed(typed.game(), "122334");
        assertFalse(typed.awaitsRoll());
        assertFalse(new Recorder<>(greed("basic"), people("Ann Bo"), 0,
                Rolls.SEEDED).awaitsRoll());
    }
}
