package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModeratorTest {
    private final GreedRules rules = greed("basic target=1000");

    private String transcript(long seed) {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(2), seed);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        assertTrue(game.playToEnd(Fixtures.MAX_TURNS));
        assertThrows(IllegalStateException.class, game::step);
        return events.toString();
    }

    @Test
    void theSeedFixesTheGame() {
        assertEquals(transcript(1), transcript(1));
        assertNotEquals(transcript(1), transcript(2));
    }

    @Test
    void diceAndChancesComeFromTheDocumentedStreams() {
        final int bound = 1_000_000;
        List<Integer> drawn = new ArrayList<>();
        Player<NewDiceState, Pick> spy = Player.of("Spy", (state, chance) -> {
            drawn.add(chance.below(bound));
            return new Pick(2);
        });
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, List.of(spy, spy), 1);
        game.step();
        game.step();
        assertEquals(
                List.of(stream(1, 0).below(bound), stream(2, 1).below(bound)),
                drawn);
        feed(game, "1 1; 2 2; 2; 20");
        assertEquals(Dice.roll(2, game.state().die(), stream(0, 2)),
                game.seededRoll());
    }

    private static Chance stream(int owner, int number) {
        return new SplitMix64(
                SplitMix64.derive(SplitMix64.derive(1, owner), number));
    }

    @Test
    void waitsForAPersonAndSurvivesTheirMistake() {
        Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                people("Ann Bo"), 0, new ScriptedDice("122334"));
        assertFalse(game.awaitsHuman());
        assertThrows(IllegalStateException.class, game::computerMove);
        game.step();
        assertTrue(game.awaitsHuman());
        assertThrows(IllegalStateException.class, game::step);
        assertThrows(IllegalMoveException.class,
                () -> game.play(Keep.at(1).andBank()));
        game.play(Keep.at(0).andBank());
        assertEquals("Bo", game.currentPlayer().name());
        assertEquals("[Ann, Bo]", game.players().toString());
        assertEquals(1, game.turns());
    }

    @Test
    void stopsAnEndlessGameAtTheLimit() {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(greed("basic opening=100000"), anyMovers(2), 0);
        assertFalse(game.playToEnd(2));
        assertEquals(2, game.turns());
    }

    @Test
    void aStrategyMustChooseAMove() {
        Player<NewDiceState, Pick> mute =
                Player.of("Mute", (state, chance) -> null);
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, List.of(mute, mute), 0);
        assertFalse(game.awaitsHuman());
        assertEquals("Mute chose no move.", Fixtures.refusal(game::step));
    }

    @Test
    void aListenerCannotTakeAStep() {
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, anyMovers(2), 0);
        game.addListener(event -> {
            if (event.before().picksDice()) {
                game.step();
            }
        });
        assertThrows(IllegalStateException.class, () -> game.play(new Pick(2)));
        assertEquals(NewDiceRules.STANDARD.start(2).play(new Pick(2)),
                game.state());
        game.step();
        assertEquals(Phase.ROLL, game.state().phase());
    }

    @Test
    void norMakeAPlayerResign() {
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, anyMovers(2), 0);
        game.addListener(event -> game.resign(0));
        assertThrows(IllegalStateException.class, () -> game.play(new Pick(2)));
        assertEquals(Phase.MOVE, game.state().phase());
    }

    @Test
    void foretellsARollOnlyWhenOneIsDue() {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(greed("basic"), people("Ann Bo"), 0);
        feed(game, "122334");
        assertThrows(IllegalStateException.class, game::seededRoll);
    }
}
