package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Refusal;
import dev.dice.core.ScriptedDice;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.testing.GreedArbitraries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a server needs: its own dice, seats that change hands, step numbers. */
class ServedGameTest {
    private static final GreedRules RULES = greed("basic piggyback=on");
    private static final Player<GreedState, GreedMove> BOT = Player.of("Bot",
            "timid", (state, chance) -> state.parseMove("bank"));

    private final List<Player<GreedState, GreedMove>> people = people("Ann Bo");
    private final Recorder<GreedState, GreedMove> typed =
            new Recorder<>(RULES, people, 0, Rolls.TYPED);

    private static GameRecord<GreedState, GreedMove> reread(
            Recorder<GreedState, GreedMove> recorder) {
        return GameRecord.read(recorder.record().toString()).as(RULES);
    }

    @Test
    void aRollerIsAskedOnlyForTheRollsToCome() {
        Recorder<GreedState, GreedMove> first = Recorder.withRoller(RULES,
                people, 0, new ScriptedDice("1 2 2 3 4 6"));
        assertFalse(first.awaitsRoll());
        first.game().step();
        feed(first.game(), "keep 1");
        assertTrue(first.record().toString().startsWith("dice-record"));
        assertEquals(Rolls.TYPED, first.record().rolls());

        Recorder<GreedState, GreedMove> later = Recorder.resume(reread(first),
                people, new ScriptedDice("5 2 3 4 4"));
        later.game().step();
        assertEquals("basic piggyback=on scores=0,0 turn=100 roll=5,2,3,4,4",
                reread(later).state().positionText());
    }

    @Test
    void aSeededGameTakesNoRoller() {
        GameRecord<GreedState, GreedMove> seeded =
                new Recorder<>(RULES, people, 0, Rolls.SEEDED).record();
        assertTrue(refusal(
                () -> Recorder.resume(seeded, people, new ScriptedDice()))
                .contains("without a roller"));
    }

    @Test
    void aBotFinishesAPersonsTurnEvenAfterARestart() {
        feed(typed.game(), "111234");
        typed.game().handOver(0, BOT);
        assertEquals("seat 1 timid \"Bot\"\n", typed.lastStepLines());
        assertTrue(typed.record().toString().contains("player human \"Ann\""));
        assertEquals(new Seat("Bot", "timid"), reread(typed).seats().get(0));
        refusal(() -> Recorder.resume(reread(typed), people));

        Moderator<GreedState, GreedMove> game = Recorder
                .resume(reread(typed), List.of(BOT, people.get(1))).game();
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        game.step();
        assertTrue(events.get(0).toString()
                .endsWith("Bot banks 1,000 and has 1,000."));
        game.handOver(0, people.get(0));
        game.roll(Dice.parse("223346"));
        game.roll(Dice.parse("123346"));
        assertTrue(game.awaitsHuman());
    }

    @Test
    void aReplayNamesWhoeverSatThereThen() {
        feed(typed.game(), "111234");
        typed.game().handOver(0, BOT);
        feed(typed.game(), "bank");
        List<String> movers = new ArrayList<>();
        reread(typed).replay(event -> movers.add(event.player(0).name()));
        assertEquals(List.of("Ann", "Bot"), movers);
        assertEquals(Optional.empty(), typed.record().undo());
    }

    @Test
    void aHandOverChangesNoRollAndMakesTheRecordVersionTwo() {
        Recorder<GreedState, GreedMove> seeded =
                new Recorder<>(greed("basic"), people, 0, Rolls.SEEDED);
        Dice next = seeded.game().seededRoll();
        assertTrue(seeded.record().toString().startsWith("dice-record 1"));
        seeded.game().handOver(1, BOT);
        assertEquals(next, seeded.game().seededRoll());
        assertTrue(seeded.record().toString().startsWith("dice-record 2"));
    }

    @Test
    void aStepThatComesLateOrTwiceIsRefused() {
        Moderator<GreedState, GreedMove> game = typed.game();
        feed(game, "111234; bank");
        long seen = game.stepNumber();
        game.checkStep(seen);
        game.takeOver();
        IllegalMoveException stale = assertThrows(IllegalMoveException.class,
                () -> game.checkStep(seen));
        assertEquals(new Refusal.StaleStep(2, 2 + 1), stale.refusal());
        assertEquals("That was meant for step 2, and the game is at step 3.",
                stale.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seat 3 human "Cy"    | no such seat
            seat 0 human "Cy"    | no such seat
            seat 1 human Cy      | Write a player as in
            seat                 | number
            resign 3             | no such seat
            resign 99999999999   | too large
            resign 1;resign 2    | The game is over
            """)
    void aRecordWithAnImpossibleLineIsRefused(String lines, String cause) {
        String text = typed.record().toString().replace("\nend",
                lines.replace(';', '\n') + "\nend");
        String message = assertThrows(BadRecordException.class,
                () -> GameRecord.read(text)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Property(seed = "1", tries = 30)
    @Tag("slow")
    void anyGameResumesAtItsStepWithItsSeats(@ForAll("rules") GreedRules rules,
            @ForAll long seed, @ForAll boolean forgets) {
        final int seats = 4;
        final int steps = 60;
        final int rarity = 12;
        List<Player<GreedState, GreedMove>> players = anyMovers(seats);
        Recorder<GreedState, GreedMove> whole =
                new Recorder<>(rules, players, seed, Rolls.SEEDED);
        Moderator<GreedState, GreedMove> game = whole.game();
        Chance chance = new SplitMix64(seed);
        for (int i = 0; i < steps && !game.isOver(); i++) {
            long before = game.stepNumber();
            int seat = chance.below(seats);
            int kind = chance.below(rarity);
            if (kind == 0 && !game.state().hasLeft(seat)) {
                game.resign(seat);
            } else if (kind == 1) {
                game.handOver(seat, players.get(seat).withName("Any " + i));
            } else {
                game.step();
            }
            assertTrue(game.stepNumber() > before);
            assertEquals(game.state(),
                    GreedState.parse(game.state().positionText()));
        }
        if (forgets) {
            whole.forgetEarlierTurns();
        }
        Recorder<GreedState, GreedMove> resumed = Recorder.resume(
                GameRecord.read(whole.record().toString()).as(rules),
                game.players());
        assertEquals(game.checkpoint(), resumed.game().checkpoint());
        game.playToEnd(steps);
        resumed.game().playToEnd(steps);
        assertEquals(whole.record(), resumed.record());
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }
}
