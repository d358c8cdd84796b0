package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsTest {
    private static final String BUST = "223346;";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic target=1000|900 0|B|scores 1000 0, seat 0 has won",
        "basic target=1001|900 0|B|scores 1000 0, seat 1",
        "basic target=100 ending=final-round|0 0 0|B|scores 100 0 0, seat 1",
        "basic target=100 ending=final-round|0 0 0|BBB|scores 100 100 100, "
                + "seat 0 has won",
        "basic target=100 ending=final-round|0 50 50|BBB|scores 100 150 150, "
                + "seat 1 has won",
        "basic target=100 ending=final-round|50 0 0|XBXB|scores 150 100 0, "
                + "seat 0 has won",
        "basic target=100 ending=final-round|0 0 100 150|XX|scores 0 0 100 "
                + "150, seat 3 has won",
        "basic bust-penalty=500|0 0|XXXX|scores 0 0, seat 0",
        "basic bust-penalty=500|0 0|XXXXX|scores -500 0, seat 1",
        "basic bust-penalty=500|0 0|XXXXXXXXXX|scores -500 -500, seat 0",
        "basic bust-penalty=500|0 0|XXXXBXXX|scores 100 -500, seat 0",
        "basic bust-penalty=500|-999900 0|XXXXX|scores -1000000 0, seat 1"})
    void settlesBanksOfAHundredAndBusts(String rules, String scores,
            String turns, String result) {
        String steps = turns.replace("B", "122334; bank;").replace("X", BUST);
        assertEquals(result,
                Fixtures.after(greed(rules).position(numbers(scores)), steps)
                        .toString().split(":")[0]);
    }

    @Test
    void aPlayerWhoHasOpenedStaysSo() {
        GreedState state =
                Fixtures.after(
                        greed("basic opening=500 bust-penalty=500")
                                .position(numbers("500 0")).withBusts(2, 1),
                        BUST);
        assertEquals(List.of(0, 0, 1),
                List.of(state.score(0), state.busts(0), state.busts(1)));
        assertTrue(state.hasOpened(0));
        assertFalse(state.hasOpened(1));
        assertTrue(Fixtures.after(state, "111234; bank").hasOpened(1));
    }

    @ParameterizedTest
    @CsvSource({"basic, 25 0, multiples of 50", "basic, 0 -50, no bust-penalty",
        "zilch, -1000050 0, scores run from",
        "farkle, 0 1000000050, scores run from", "basic, 0 10000, no turn left",
        "farkle, 10000 0, no turn left", "basic, 0, 2 to 8 players",
        "basic, 0 0 0 0 0 0 0 0 0, 2 to 8 players"})
    void refusesImpossibleScores(String rules, String scores, String reason) {
        assertTrue(
                Fixtures.refusal(() -> greed(rules).position(numbers(scores)))
                        .contains(reason));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0 3", "-1 0"})
    void refusesImpossibleBusts(String busts) {
        assertThrows(IllegalArgumentException.class,
                () -> greed("zilch").start(2).withBusts(numbers(busts)));
    }

    @Test
    void acceptsTheExtremes() {
        assertTrue(greed("zilch").position(numbers("-1000000 1000000000"))
                .isFinalRound());
        assertEquals(0, greed("basic").start(2).withBusts(2, 2).busts(0));
    }

    @Test
    void aScoreOtherThanZeroHasOpened() {
        GreedState state = greed("zilch").position(0, GreedSettings.POINT_STEP,
                -GreedSettings.POINT_STEP);
        assertEquals(List.of(false, true, true), List.of(state.hasOpened(0),
                state.hasOpened(1), state.hasOpened(2)));
    }
}
