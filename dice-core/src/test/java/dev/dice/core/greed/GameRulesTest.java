package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.lastHeard;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each house rule of the game does with whole turns. */
class GameRulesTest {
    /** Plays turns given by their totals, with 0 for a bust. */
    private static GreedState turns(String position, String totals) {
        GreedState state = GreedState.parse("basic " + position);
        for (int total : Fixtures.numbers(totals)) {
            state = total == 0 ? state.afterBust() : state.afterBank(total, 1);
        }
        return state;
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource(delimiter = '|', value = {
            "ending=equal-turns target=500|0,0,0|0 500 0|scores=0,500,0 "
                    + "winner=2|earlier seats get no more turns",
            "ending=equal-turns target=500|0,0,0|0 500|scores=0,500,0 "
                    + "seat=3|later seats get theirs",
            "ending=equal-turns target=500|0,0|0 500|scores=0,500 "
                    + "winner=2|the last seat wins at once",
            "ending=equal-turns target=500|0,0|500 500|scores=500,500 "
                    + "winner=1|the first to a total keeps it",
            "ending=equal-turns target=500|0,0|500 550|scores=500,550 "
                    + "winner=2|a higher total wins",
            "ending=equal-turns target=500|0,0 first=2|500|scores=500,0 "
                    + "winner=1|a round may start elsewhere",
            "rounds=2 target=100|0,0|500 0 0|scores=500,0 seat=2 "
                    + "round=2|the target plays no part",
            "rounds=2|0,0|100 300 200 0|scores=300,300 winner=2|of equals, "
                    + "the total reached first",
            "rounds=2|0,0,0|0 0 0 0 0 0|scores=0,0,0 winner=1|or the "
                    + "earliest seat",
            "rounds=3|0,0|100 300 200|scores=300,300 seat=2 round=2 "
                    + "ties=2,1|a position holds who was first",
            "rounds=2|0|100 200|scores=300 winner=1|one may play alone",
            "bust-penalty=500 floor=on|200,0 busts=2,0|0|scores=0,0 seat=2 "
                    + "opened=1,0|a penalty stops at the floor",
            "wipe=on opening=500|900,0 busts=2,0|0|scores=0,0 seat=2 "
                    + "opened=1,0|a wiped player stays opened",
            "wipe=on|900,0 busts=1,0|0|scores=900,0 seat=2 busts=2,0|two "
                    + "busts cost nothing"})
    void turnsLeadTo(String settings, String scores, String totals,
            String position, String rule) {
        assertEquals(GreedState.parse("basic " + settings + " " + position),
                turns(settings + " scores=" + scores, totals), rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"rounds=2 scores=0,0|false",
            "rounds=2 scores=0,0 round=2|true", "rounds=1 scores=0|false",
            "ending=equal-turns scores=10000,0 seat=2|true"})
    void aLastTurnIsTheLastToBeatTheOthers(String position, boolean last) {
        assertEquals(last, turns(position, "").isFinalRound());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "rounds=3|223346; 223346|Bust! No die scores. Round 2 of 3.",
            "ending=equal-turns target=100|122334; bank|Final round: "
                    + "whoever has yet to play in it gets one turn to beat "
                    + "100.",
            "wipe=on|122334; bank; 223346; 223346; 223346; 223346; 122334; "
                    + "bank; 223346|Third bust in a row: Ann pays 100 and "
                    + "has 0."})
    void theTableHears(String settings, String steps, String heard) {
        String all = lastHeard(greed("basic " + settings), steps);
        assertTrue(all.endsWith(heard), all);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', value = {
            "wipe=on bust-penalty=500 scores=0,0|wipe and bust-penalty do "
                    + "not go together",
            "bust-penalty=500 floor=on scores=-50,0|stops at 0",
            "ending=equal-turns scores=0,10000|from this place in the round",
            "overshoot=bust pits=0-10000 scores=0,0|pits and overshoot do not",
            "rounds=2 scores=0,0 round=3|run from 1 to 2",
            "scores=0,0 round=2|no fixed rounds",
            "scores=0,0 ties=2,1|fixed rounds",
            "rounds=2 scores=0,50 winner=1|more than the winner",
            "scores=0,0 offer=100,5|only under piggyback",
            "piggyback=on scores=0,0 offer=100|offer=350,3",
            "scores=0,0 turn=200 left=3 group=222|no die adds",
            "extend=on scores=0,0 turn=200 left=4 group=222|A group is "
                    + "three or more",
            "extend=on scores=0,0 turn=200 left=3 group=223|A group is "
                    + "three or more",
            "overshoot=bust scores=9900,0 turn=150 left=4|hit exactly",
            "aaa=win scores=0,0 roll=222346|wins, so",
            "5=off scores=50,0|multiples of 100"})
    void refusesAPositionThatNoGameReaches(String position, String cause) {
        String message = refusal(() -> turns(position, ""));
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aPlaceInTheRoundLeavesSeatZeroToMove() {
        GreedRules rules = greed("basic rounds=3");
        GreedState state =
                rules.positionInRound(2, 1, Fixtures.numbers("0 100 0"));
        assertEquals(
                GreedState
                        .parse("basic rounds=3 scores=0,100,0 first=3 round=2"),
                state);
        assertEquals(List.of(2, 1),
                List.of(state.round(), state.placeInRound(0)));
        assertTrue(refusal(() -> rules.positionInRound(1, 2, 0, 0))
                .contains("from 1 to 2, not 3"));
        assertTrue(
                refusal(() -> state.afterBank(0, 1)).contains("some points"));
    }
}
