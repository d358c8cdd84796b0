package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.Moderator;
import dev.dice.core.fixtures.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GreedStateTest {
    @ParameterizedTest
    @CsvSource({"greed, 123456, 1 2 3 4 5 6",
        "greed hot-dice=forced, 123456, 1 5",
        "zilch hot-dice=forced, 223346, ''", "farkle, 555234, 5 5 5",
        "farkle, 444236, ''"})
    void theBestBankIsTheRichestAllowed(String rules, String roll,
            String banked) {
        GreedState state = facing(rules, "0 0", 0, roll);
        assertEquals(banked,
                state.bestBank()
                        .map(keep -> keep.from(Dice.parse(roll)).toString())
                        .orElse(""));
    }

    @ParameterizedTest
    @CsvSource({"0, 7, 1 to 6 dice", "0, 0, 1 to 6 dice",
        "-50, 6, multiple of 50", "75, 5, multiple of 50", "0, 4, at least 100",
        "250, 6, at least 300"})
    void refusesAnImpossibleTurn(int points, int dice, String reason) {
        assertTrue(Fixtures
                .refusal(() -> greed("basic").start(2).withTurn(points, dice))
                .contains(reason));
    }

    @Test
    void theLeastThatKeptDiceAreWorthFollowsTheRules() {
        assertTrue(Fixtures
                .refusal(() -> greed("basic straight=150").start(2)
                        .withTurn(Points.FIRST_STEP, 2))
                .contains("at least 100"));
    }

    @Test
    void isAValue() {
        GreedState start = greed("zilch").start(2);
        GreedState one = Fixtures.after(start, "152234; keep 1 5; 1234");
        GreedState other = Fixtures.after(start, "513346; roll; 1234");
        assertEquals(one, other);
        assertEquals(one.hashCode(), other.hashCode());
        assertEquals("scores 0 0, seat 0: 150 at stake, rolled 1 2 3 4",
                one.toString());
        assertEquals("scores 0 0, seat 0: 0 at stake, 6 dice to roll",
                start.toString());
        for (GreedState unlike : List.of(one, start.withBusts(1, 0),
                greed("basic").start(2),
                start.rules().position(numbers("50 0")))) {
            assertNotEquals(start, unlike);
            assertNotEquals(start.hashCode() + start.rules().toString(),
                    unlike.hashCode() + unlike.rules().toString());
        }
        assertThrows(IllegalStateException.class, start::winner);
    }

    @Test
    void knowsTheBestOpponent() {
        GreedState state = greed("basic").position(numbers("900 100 300 200"));
        assertEquals(state.score(2), state.bestOpponentScore());
    }

    @Property(seed = "3", tries = 60)
    void everyTurnEndsAndThePointsAddUp(@ForAll("rules") GreedRules rules,
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int players) {
        final int turns = 150;
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(players), seed);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        boolean over = game.playToEnd(turns);
        NaiveScorer naive = new NaiveScorer(rules);
        int[] scores = new int[players];
        int[] busts = new int[players];
        int atStake = 0;
        for (Event<GreedState, GreedMove> event : events) {
            int seat = event.seat();
            if (!event.isRoll()) {
                atStake += naive.worth(event.before().turn().roll(),
                        event.move().keep().bits());
            }
            if (event.after().isBetweenTurns()) {
                busts[seat] = event.isRoll() ? busts[seat] + 1 : 0;
                boolean fined = busts[seat] % Standings.BUSTS_TO_PENALTY == 0;
                scores[seat] += !event.isRoll() ? atStake
                        : fined ? -rules.bustPenalty() : 0;
                atStake = 0;
            }
        }
        assertArrayEquals(scores,
                IntStream.range(0, players).map(game.state()::score).toArray());
        assertTrue(over
                ? scores[game.state().winner()] >= Math.max(rules.target(),
                        Arrays.stream(scores).max().orElseThrow())
                : game.turns() == turns);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return ReleasedRules.any();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void refusesASeatThatIsNotThere(int seat) {
        GreedState state = greed("zilch").start(2);
        assertThrows(IndexOutOfBoundsException.class, () -> state.score(seat));
        assertThrows(IndexOutOfBoundsException.class, () -> state.busts(seat));
        assertThrows(IndexOutOfBoundsException.class,
                () -> state.hasOpened(seat));
    }

    @Test
    void aFinishedGameHasNoMoreTurns() {
        GreedState over = Fixtures.after(greed("basic target=100").start(2),
                "122334; bank");
        assertThrows(IllegalStateException.class,
                () -> over.withTurn(0, over.rules().dice()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scores=0,0 first=3 | The seats run from 1 to 2
            scores=0,0,0 seat=2 gone=0,1,0 | neither play nor win
            scores=10000,0,0 seat=2 gone=1,0,0 | no turn left to play
            scores=75,10000 winner=2 | multiples of 50
            scores=0,0 turn=500 left=1 in-hand=7 | places from 1 to 6
            """)
    void refusesAnImpossiblePosition(String fields, String reason) {
        String message =
                Fixtures.refusal(() -> GreedState.parse("basic " + fields));
        assertTrue(message.contains(reason), message);
    }

    @Test
    void aBankIsInStepsAndMayLeaveEveryDie() {
        GreedState start = greed("basic").start(2);
        int step = start.rules().pointStep();
        assertEquals(step, start.afterBank(step, start.diceToRoll()).score(0));
        Fixtures.refusal(() -> start.afterBank(step + 1, 1));
    }
}
