package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.English;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadStateTest {
    /** Totals; x busts, s skips, w wins, j joins, l2 leaves, r2 returns. */
    private static PadState after(String rules, int players, String steps) {
        PadState state = PadState.start(greed(rules), players);
        for (String step : steps == null ? new String[0] : steps.split(" ")) {
            int last = step.charAt(step.length() - 1) - '0';
            state = switch (step.charAt(0)) {
                case 'x' -> state.afterBust();
                case 's' -> state.afterSkip();
                case 'w' -> state.afterWinningRoll();
                case 'j' -> state.afterJoining();
                case 'l' -> state.afterLeaving(last);
                case 'r' -> state.afterReturning(last);
                default -> state.afterBank(Integer.parseInt(step));
            };
        }
        return state;
    }

    @ParameterizedTest
    @CsvSource({"basic, 1, 50 x 100, 'scores 150, seat 0'",
        "farkle, 1, 10000, 'scores 10000, seat 0 has won'",
        "basic, 2, 125 -500, 'scores 125 -500, seat 0'",
        "basic, 2, -1000000000, 'scores -1000000 0, seat 1'",
        "basic, 2, 50 w, 'scores 50 0, seat 1 has won'",
        "zilch, 1, x s x s x, 'scores -500, seat 0'",
        "zilch, 1, x x -50 x, 'scores -50, seat 0'",
        "basic, 2, 50 j 100 150, 'scores 50 100 150, seat 0'",
        "basic, 3, 50 l0 x x x r0 x, 'scores 50 0 0, seat 0'",
        "farkle, 2, 10000 j x 10050, 'scores 10000 0 10050, seat 2 has won'",
        "farkle, 2, 10000 s, 'scores 10000 0, seat 0 has won'",
        "basic rounds=1, 1, j x x, 'scores 0 0, seat 0 has won'",
        "basic rounds=2, 2, 50 x j l0 x 50, 'scores 50 0 50, seat 2 has won'",
        "basic rounds=1, 11, j x x x x x x x x x x 50 50, "
                + "'scores 0 0 0 0 0 0 0 0 0 0 50 50, seat 10 has won'"})
    void followsTheTable(String rules, int players, String steps,
            String result) {
        assertEquals(result, after(rules, players, steps).toString());
    }

    @ParameterizedTest
    @CsvSource({
            "farkle, , 350, A first bank takes 500 points: 150 more needed.",
        "farkle, 500, 50, ", "farkle, -50, 50, A first bank takes 500 points: "
                + "450 more needed.",
        "basic, , 125, No turn is worth 125: points go in steps of 50.",
        "basic, , -500, No turn is worth -500 under these rules.",
        "basic 5=off straight=750, , 50, No turn is worth 50 under these "
                + "rules.",
        "basic, , 2000000000, 'No turn is worth 2,000,000,000 under these "
                + "rules.'",
        "greed-300, , 250, 'The first keep of a turn must be worth 300, not "
                + "250.'",
        "basic pits=100-250, 100, 150, Leaving the pit takes 200 points: 50 "
                + "more needed.",
        "basic overshoot=bust, 9900, 150, 'That would pass 10,000 by 50; it "
                + "must be hit exactly.'",
        "basic overshoot=bust, 9900, 100,", "farkle, , 500,",
        "greed-300, , 300,", "basic, w, 50, The game is over."})
    void questionsATotal(String rules, String steps, int total, String why) {
        assertEquals(why, after(rules, 1, steps).whyNotBank(total)
                .map(English::of).orElse(null));
    }

    @ParameterizedTest
    @CsvSource({"basic, 2, 125 -25, 'basic scores=100,-50 opened=1,0'",
        "farkle target=420, 2, 425, 'farkle target=420 scores=450,0 seat=2'",
        "basic ending=equal-turns, 3, x 10000 l1 x r1, "
                + "'basic ending=equal-turns scores=0,9950,0'"})
    void givesAdvisorsScoresThatTheRulesCanReach(String rules, int players,
            String steps, String position) {
        assertEquals(position,
                after(rules, players, steps).position().positionText());
    }

    @Test
    void tellsOfTheLastRound() {
        PadState before = after("farkle target=500", 2, null);
        assertEquals(Optional.empty(), before.afterBust().newsSince(before));
        assertEquals("Optional[FinalRound[seat=0, score=600]]",
                after("farkle target=500", 2, "600").newsSince(before)
                        .toString());
    }

    @Test
    void isAValue() {
        assertEquals(after("basic", 2, "x x"), after("basic", 2, "s s"));
        assertEquals(after("basic", 2, "x").hashCode(),
                after("basic", 2, "s").hashCode());
        assertNotEquals(after("basic", 2, "j"), after("basic", 2, "j l2"));
    }

    @Test
    void refusesWhatCannotBe() {
        assertEquals("A pad takes 1 to 12 players, not 13.",
                refusal(() -> after("basic", PadState.MAX_PLAYERS, "j")));
        refusal(() -> after("basic", 0, null));
        refusal(() -> after("basic", 1, "0"));
        refusal(() -> after("basic", 1, "1000000001"));
        assertThrows(IllegalStateException.class,
                () -> after("basic", 1, "w s"));
    }
}
