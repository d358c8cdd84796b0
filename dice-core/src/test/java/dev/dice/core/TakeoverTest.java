package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TakeoverTest {
    private static final GreedRules RULES = greed("basic piggyback=on");
    private static final String BANK = "115234; bank";

    private static Moderator<GreedState, GreedMove>
            against(Player<GreedState, GreedMove> bo) {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(RULES, List.of(Player.human("Ann"), bo), 1);
        feed(game, BANK);
        return game;
    }

    private static Player<GreedState, GreedMove> taker() {
        return Player.of("Bo", new TakeoverStrategy<>() {
            @Override
            public boolean takesOver(GreedState state, Chance chance) {
                return true;
            }

            @Override
            public GreedMove choose(GreedState state, Chance chance) {
                return state.parseMove("bank");
            }
        });
    }

    @Test
    void aStrategyThatKnowsNothingOfOffersStartsAfresh() {
        Moderator<GreedState, GreedMove> game =
                against(Player.of("Bo", (state, chance) -> null));
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        assertEquals("Optional[Takeover[points=250, dice=3]]",
                game.offer().toString());
        assertFalse(game.computerTakesOver());
        game.step();
        assertEquals(RULES.dice(), events.get(0).roll().size());
    }

    @Test
    void onlyANewListenerHearsOfATakeover() {
        Moderator<GreedState, GreedMove> game = against(taker());
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        List<String> heard = new ArrayList<>();
        game.addListener(new DeclarationListener<>() {
            @Override
            public void on(Event<GreedState, GreedMove> event) {
                heard.add(event.roll().size() + " dice");
            }

            @Override
            public void onDeclaration(
                    Declaration<GreedState, GreedMove> declaration) {
                heard.add(declaration.toString());
            }
        });
        game.step();
        assertEquals(List.of("Bo takes over 250 with 3 dice.", "3 dice"),
                heard);
        assertEquals(1, events.size());
        assertEquals(1, game.checkpoint().moves());
    }

    @Test
    void aTakeoverIsRecordedAndUndoneAndAFreshStartIsNot() {
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(RULES, people("Ann Bo"), 1, Rolls.TYPED);
        feed(recorder.game(), BANK);
        GameRecord<GreedState, GreedMove> offered = recorder.record();
        recorder.game().takeOver();
        assertEquals("\n# Bo, on 0\ntake\n", recorder.lastStepLines());
        assertEquals(recorder.game().state(),
                GameRecord.read(
                        recorder.record().toString().replace("take", "Take"))
                        .state());
        assertEquals(Optional.of(offered), recorder.record().undo());
        assertEquals("There is no turn to take over.",
                refusal(recorder.game()::takeOver));
        assertEquals("There is no turn to take over.",
                refusal(RULES.start(2)::takeOver));
    }
}
