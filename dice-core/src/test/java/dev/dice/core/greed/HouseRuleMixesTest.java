package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Event;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.testing.GreedArbitraries;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** What holds under any mix of all the rules. */
class HouseRuleMixesTest {
    private static final int TURNS = 12;

    @Provide
    Arbitrary<GreedRules> rules() {
        return Arbitraries.oneOf(GreedArbitraries.rules(),
                GreedArbitraries.rules(),
                GreedArbitraries.loadedRules());
    }

    private static List<GreedState> states(GreedRules rules, int players,
            long seed) {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(players), seed);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        assertTrue(game.playToEnd(TURNS) || game.turns() == TURNS);
        events.forEach(event -> assertFalse(event.announcements().isEmpty()));
        return events.stream().map(Event::after).toList();
    }

    @Property(seed = "2", tries = 150)
    @Tag("slow")
    void aMoveIsListedExactlyWhenItIsLegal(@ForAll("rules") GreedRules rules,
            @ForAll @IntRange(min = 2, max = 3) int players,
            @ForAll long seed) {
        for (GreedState state : states(rules, players, seed)) {
            List<GreedMove> listed = state.legalMoves();
            assertEquals(state.phase() == Phase.MOVE, !listed.isEmpty());
            for (int bits = 0; bits < 1 << DiceSets.MAX_DICE; bits++) {
                check(state, Keep.ofBits(bits).andRoll(), listed);
                check(state, Keep.ofBits(bits).andBank(), listed);
            }
        }
    }

    private static void check(GreedState state, GreedMove move,
            List<GreedMove> listed) {
        assertEquals(listed.contains(move), state.refusal(move).isEmpty());
        if (listed.contains(move)) {
            assertEquals(move.banks(), state.play(move).isBetweenTurns());
            assertEquals(move, state.parseMove(state.notation(move)));
        } else if (move.keep().size() == 1) {
            assertThrows(IllegalMoveException.class, () -> state.play(move));
        }
    }

    @Property(seed = "3", tries = 150)
    @Tag("slow")
    void theBestKeepAndTheBestBankAreTheRichestListed(
            @ForAll("rules") GreedRules rules, @ForAll long seed) {
        for (GreedState state : states(rules, 2, seed)) {
            if (state.phase() == Phase.MOVE) {
                Turn turn = state.turn();
                assertTrue(
                        state.legalMoves().contains(turn.bestKeep().andRoll()));
                assertEquals(richest(state, false),
                        Optional.of(turn.worth(turn.bestKeep())));
                assertEquals(richest(state, true),
                        state.bestBank().map(turn::worth));
            }
        }
    }

    private static Optional<Integer> richest(GreedState state, boolean banks) {
        return state.legalMoves().stream().filter(move -> move.banks() == banks)
                .map(move -> state.turn().worth(move.keep()))
                .max(Comparator.naturalOrder());
    }
}
