package dev.dice.core.newdice;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.testing.NewDiceArbitraries;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewDiceStateTest {
    private final NewDiceState start = newDice("target=5").start(2);

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"|0|scores 0 0, round 1",
        "2|1|scores 0 0, round 1: 2 dice", "2; 6|0|scores 0 0, round 1: 2d6",
        "2; 6; 33|1|scores 0 0, round 1: 2d6, rolled 3 3",
        "2; 6; 33; 12|1|scores 4 0, round 2",
        "1; 6; 1; 1; Dice 1; sides 6; 6|0|scores 0 0, round 2: 1d6, rolled 6",
        "1; 6; 1; 1; 1; 6; 6; 1|1|scores 0 5, round 3"})
    void aRoundGoesPickPickRollRoll(String steps, int seat, String text) {
        NewDiceState state = Fixtures.after(start, steps);
        assertEquals(text, state.toString());
        assertEquals(seat, state.seat());
        assertEquals(2, state.players());
        assertEquals(Fixtures.after(start, steps), state);
        assertEquals(Fixtures.after(start, steps).hashCode(), state.hashCode());
        assertEquals(steps == null, state.equals(start));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"0|Pick 1 to 10,000 dice, not 0.",
        "99999999999|Pick 1 to 10,000 dice, not 99,999,999,999.",
        "10000; 1|Pick 2 to 100,000 sides, not 1.",
        "2; 6; 1|Roll 2 dice, not 1.", "1; 6; 6; 1; 1|The game is over."})
    void refusesQuicklyAndNamesTheLimit(String steps, String reason) {
        assertEquals(reason,
                Fixtures.refusal(() -> Fixtures.after(start, steps)));
    }

    @Test
    void checksPicksMadeInJava() {
        assertEquals("Pick 2 to 100,000 sides, not 1.", Fixtures
                .refusal(() -> start.play(new Pick(1)).play(new Pick(1))));
        assertEquals(Optional.of("The dice must be rolled first."),
                Fixtures.after(start, "1; 2").refusal(new Pick(2)));
        assertEquals("[pick 1, pick 2]",
                newDice("max-dice=2").start(2).legalMoves().toString());
        assertEquals("dice 2", start.notation(new Pick(2)));
        assertThrows(IllegalMoveException.class, () -> new Pick(0));
        assertThrows(IllegalStateException.class, start::winner);
        assertThrows(IllegalStateException.class, start::die);
    }

    @Property(seed = "5", tries = 100)
    void everyGameEndsAndThePointsAddUp(@ForAll("rules") NewDiceRules rules,
            @ForAll long seed) {
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(rules, anyMovers(2), seed);
        int[] scores = new int[2];
        game.addListener(
                event -> event.before().firstRoll().ifPresent(first -> {
                    int margin = Round.worth(event.roll()) - Round.worth(first);
                    scores[margin > 0 ? event.seat() : 1 - event.seat()] +=
                            Math.abs(margin);
                }));
        assertTrue(game.playToEnd(Fixtures.MAX_TURNS));
        assertArrayEquals(scores,
                new int[] {game.state().score(0), game.state().score(1)});
        assertTrue(scores[game.state().winner()] >= rules.target());
        assertEquals(game.turns() + 1, game.state().round());
    }

    @Provide
    Arbitrary<NewDiceRules> rules() {
        return NewDiceArbitraries.rules();
    }

    @Test
    void writesAPickOnlyWhenOneIsDue() {
        NewDiceState rolling =
                Fixtures.after(NewDiceRules.STANDARD.start(2), "2; 6");
        assertThrows(IllegalStateException.class,
                () -> rolling.notation(new Pick(2)));
    }
}
