package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReseatingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic scores=900,0,0 turn=100 left=5|0"
                + "|basic scores=900,0,0 seat=2 gone=1,0,0",
        "basic scores=900,0,0 turn=100 left=5|1"
                + "|basic scores=900,0,0 gone=0,1,0 turn=100 left=5",
        "basic scores=900,0 roll=1,2,2,3,3,4|0"
                + "|basic scores=900,0 winner=2 gone=1,0",
        "basic scores=0,900 roll=1,2,2,3,3,4|1"
                + "|basic scores=0,900 winner=1 gone=0,1",
        "farkle scores=10000,0,0 seat=3|2"
                + "|farkle scores=10000,0,0 winner=1 gone=0,0,1",
        "farkle scores=10000,0,0 seat=3|0"
                + "|farkle scores=10000,0,0 seat=3 gone=1,0,0",
        "basic ending=equal-turns scores=0,10000,0 seat=3 gone=0,0,0|2"
                + "|basic ending=equal-turns scores=0,10000,0 winner=2 "
                + "gone=0,0,1",
        "basic rounds=2 scores=0,50,0 seat=3|2"
                + "|basic rounds=2 scores=0,50,0 gone=0,0,1 round=2",
        "basic rounds=1 scores=50,50,100,0 seat=4 gone=0,0,1,0 ties=2,1,1,1|3"
                + "|basic rounds=1 scores=50,50,100,0 winner=2 gone=0,0,1,1",
        "basic piggyback=on scores=600,0,0 seat=2 offer=600,2|1"
                + "|basic piggyback=on scores=600,0,0 seat=3 gone=0,1,0"})
    void theOthersPlayOn(String before, int seat, String after) {
        GreedState left = GreedState.parse(before).afterLeaving(seat);
        assertEquals(after, left.positionText());
        assertEquals(left, GreedState.parse(after));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic scores=0,0,0 gone=0,1,0|basic scores=0,0,0 seat=3 gone=0,1,0",
        "basic ending=equal-turns scores=0,10000,0 seat=3 gone=1,0,0"
                + "|basic ending=equal-turns scores=0,10000,0 winner=2 "
                + "gone=1,0,0",
        "basic rounds=3 scores=0,0,0 seat=3 gone=1,0,0"
                + "|basic rounds=3 scores=0,0,0 seat=2 gone=1,0,0 round=2"})
    void aSeatThatHasLeftIsPassedOver(String before, String after) {
        assertEquals(after,
                GreedState.parse(before).afterBust().positionText());
    }

    @Test
    void theRestAreAGameOfTheirOwn() {
        assertEquals("zilch rounds=3 scores=50,50 seat=2 busts=0,2 first=2 "
                + "round=2 ties=1,2 turn=100 left=5",
                GreedState.parse("zilch rounds=3 scores=50,900,50 seat=3 "
                        + "busts=0,1,2 gone=0,1,0 first=2 round=2 ties=1,1,2 "
                        + "turn=100 left=5").withoutLeavers().positionText());
        GreedState whole = GreedState.parse("basic scores=0,0");
        assertSame(whole, whole.withoutLeavers());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "scores=0,0,0 seat=2 opened=1,0,1 gone=1,0,0|scores=0,0 opened=0,1",
        "scores=0,0,10000 winner=3 gone=1,0,0|scores=0,10000 winner=2",
        "ending=equal-turns scores=0,0,0 gone=0,0,1 first=3"
                + "|ending=equal-turns scores=0,0",
        "ending=equal-turns scores=0,0,0 seat=3 gone=1,0,0 first=3"
                + "|ending=equal-turns scores=0,0 seat=2 first=2",
        "rounds=2 scores=0,50,50 seat=2 gone=1,0,0 round=2 ties=1,2,1"
                + "|rounds=2 scores=50,50 round=2 ties=2,1",
        "loadout-1=odd scores=0,0,0 seat=2 gone=1,0,0"
                + "|loadout-1=fair scores=0,0",
        "loadout-3=odd scores=0,0,0 gone=0,1,0"
                + "|loadout-2=odd loadout-3=odd scores=0,0"})
    void whatAPlayerHasMovesUpWithThem(String before, String after) {
        assertEquals(GreedState.parse("basic " + after),
                GreedState.parse("basic " + before).withoutLeavers());
    }

    @Test
    void aNewcomerIsLastToReachAnEqualScore() {
        PadState pad = PadState.start(greed("basic rounds=1"), 2).afterBust()
                .afterJoining();
        assertEquals("basic rounds=1 scores=0,0,0 seat=2",
                pad.position().positionText());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"0,0,0 gone=1,0,0|neither play",
        "0,0,0 gone=0,1|for each player", "0,0,0 gone=0,2,0|a 0 or a 1",
        "0,0,0 gone=0,1,1|has won", "0,0,0 winner=1 gone=0,0,1|the target"})
    void refusesImpossibleLeavers(String fields, String reason) {
        assertTrue(refusal(() -> GreedState.parse("basic scores=" + fields))
                .contains(reason));
    }

    @Test
    void nobodyLeavesTwiceOrAloneOrAfterTheEnd() {
        GreedState state = GreedState.parse("basic scores=0,0,0 gone=0,1,0");
        assertEquals("That player has left already.",
                refusal(() -> state.afterLeaving(1)));
        assertEquals("The only player cannot leave.", refusal(() -> GreedState
                .parse("basic rounds=1 scores=0").afterLeaving(0)));
        assertThrows(IllegalStateException.class,
                () -> state.afterLeaving(2).afterLeaving(0));
    }
}
