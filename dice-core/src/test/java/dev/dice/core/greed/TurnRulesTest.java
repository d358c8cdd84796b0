package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.after;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.lastHeard;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each house rule of the turn leaves a player to do. */
class TurnRulesTest {
    /**
     * Each choice of faces once, with its worth, and a star if it may be
     * banked.
     */
    private static String choices(GreedState state) {
        Turn turn = state.turn();
        return turn.legalKeeps().stream()
                .map(keep -> keep.from(turn.roll()).sorted().toString()
                        .replace(" ", "") + "=" + turn.worth(keep)
                        + (state.mayBank(keep) ? "*" : ""))
                .distinct().sorted().collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "keep=all scores=0,0 roll=152346|15=150*",
            "keep=all scores=0,0 roll=222234|222=200*",
            "hot-dice=strict scores=0,0 turn=400 roll=15|15=150",
            "hot-dice=strict scores=0,0 turn=400 roll=153|15=150* 1=100* 5=50*",
            "hot-dice=strict keep=all three-pairs=100 scores=0,0 "
                    + "roll=115533|113355=100",
            "hot-dice=strict first-throw=300 three-pairs=100 scores=0,0 "
                    + "roll=115533|1155=300*",
            "confirm=on scores=0,0 roll=222534|2225=250 222=200 5=50*",
            "extend=on four-plus=double scores=0,0 turn=400 group=444 "
                    + "roll=413|14=500* 1=100* 4=400*",
            "extend=on four-plus=double scores=0,0 turn=400 group=444 "
                    + "roll=443|44=1200* 4=400*",
            "extend=on scores=0,0 turn=500 group=555 roll=523|5=50*",
            "extend=on scores=0,0 turn=400 group=444 roll=444|444=400*",
            "pits=600-950 scores=800,0 roll=115234|115=250* 11=200* 15=150 "
                    + "1=100 5=50",
            "pits=600-950 scores=550,0 roll=522334|5=50*",
            "overshoot=bust target=1000 scores=850,0 roll=115234|15=150* "
                    + "1=100* 5=50*",
            "overshoot=bust target=1000 minimum-bank=300 scores=850,0 "
                    + "roll=115234|15=150* 1=100 5=50",
            "overshoot=bust target=1000 pits=900-1000 scores=900,0 "
                    + "roll=122334|1=100",
            "overshoot=bust target=1000 hot-dice=forced scores=500,0 "
                    + "turn=400 roll=1|1=100"})
    void theLegalKeepsAre(String position, String keeps) {
        assertEquals(keeps, choices(GreedState.parse("basic " + position)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "keep=all scores=0,0 roll=152346|keep 1|Keep all that scores: 1 5.",
            "hot-dice=strict scores=0,0 turn=400 roll=15|bank 1|Every die "
                    + "scores, so keep them all and roll again.",
            "confirm=on scores=0,0 roll=222534|bank 2 2 2|Three or more "
                    + "alike must be confirmed by another roll.",
            "pits=600-955 scores=800,0 roll=115234|bank 1|Leaving the pit "
                    + "takes 200 points: 100 more needed.",
            "opening=300 minimum-bank=300 scores=0,0 roll=115234|bank 1|A "
                    + "bank takes 300 points: 200 more needed.",
            "overshoot=bust target=1000 scores=850,0 roll=115234|keep 1 "
                    + "1|That would pass 1,000 by 50; it must be hit exactly.",
            "overshoot=bust target=1000 minimum-bank=300 scores=850,0 "
                    + "roll=115234|bank 1|An exact hit takes 150 points: 50 "
                    + "more needed.",
            "extend=on four-plus=add scores=0,0 turn=400 group=444 "
                    + "roll=423|keep 4 2|Every kept die must score, and 2 "
                    + "does not."})
    void aRefusalSaysWhy(String position, String move, String reason) {
        GreedState state = GreedState.parse("basic " + position);
        assertEquals(Optional.of(reason), state.refusal(state.parseMove(move)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "extend=on four-plus=add|444236; keep 4 4 4; 423; keep "
                    + "4|scores=0,0 turn=800 group=4,4,4,4 left=2",
            "extend=on|555236; keep 5 5 5; 512; keep 5 1|scores=0,0 "
                    + "turn=650 group=5,5,5,5 left=1",
            "extend=on|444156; keep 4 4 4 1 5; 1; keep 1|scores=0,0 "
                    + "turn=650 left=6",
            "extend=on four-plus=add|112346; keep 1 1; 1234; keep "
                    + "1|scores=0,0 turn=300 left=3",
            "overshoot=bust target=50|122346|scores=0,0 seat=2",
            "overshoot=bust target=100 keep=all|152346|scores=0,0 seat=2",
            "111111=win first-throw=300 keep=all|111111|scores=0,0 winner=1",
            "piggyback=on|115234; bank|scores=250,0 seat=2 offer=250,3",
            "piggyback=on opening=200|115234; bank|scores=250,0 seat=2",
            "piggyback=on|111555; bank|scores=1500,0 seat=2 offer=1500,6",
            "piggyback=on target=200|115234; bank|scores=250,0 winner=1",
            "piggyback=on|115234; bank; 122334|scores=250,0 seat=2 "
                    + "roll=1,2,2,3,3,4",
            "piggyback=on first-throw=250|115234; bank; take; 523; "
                    + "bank|scores=250,300 offer=300,2",
            "piggyback=on extend=on four-plus=add|444236; bank; take; "
                    + "423|scores=400,0"})
    void stepsLeadTo(String settings, String steps, String position) {
        assertEquals(GreedState.parse("basic " + settings + " " + position),
                after(greed("basic " + settings).start(2), steps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "overshoot=bust target=50|122346|Ann rolls 1 2 2 3 4 6. Bust! "
                    + "That would pass the target.",
            "overshoot=bust target=150|122346; keep 1; 12234|Ann rolls 1 2 "
                    + "2 3 4. Bust! That would pass the target. Ann loses "
                    + "100.",
            "aaaa=win|222234|Ann rolls 2 2 2 2 3 4. Ann wins outright with "
                    + "that roll!"})
    void theTableHears(String settings, String steps, String heard) {
        assertEquals(heard, lastHeard(greed("basic " + settings), steps));
    }

    @ParameterizedTest
    @CsvSource({"first-throw=300, first-throw", "rounds=5, rounds",
            "ending=equal-turns, ending", "target=1025, target"})
    void overshootIsRefusedWith(String setting, String key) {
        assertTrue(refusal(() -> greed("basic overshoot=bust " + setting))
                .startsWith("overshoot and " + key + " do not go together"));
    }

    @ParameterizedTest
    @CsvSource({"true, on", "Yes, on", "ON, on", "false, off", "no, off"})
    void aToggleTakesTheUsualWords(String typed, String value) {
        assertEquals(value, GreedSettings.CONFIRM.parse(typed).toString());
    }
}
