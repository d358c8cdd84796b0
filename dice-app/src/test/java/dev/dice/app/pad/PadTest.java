package dev.dice.app.pad;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic|50 0 skip|1 Ada 50; 1 Bo bust; 2 Ada skip",
        "farkle|350 125 win|1 Ada 350!; 1 Bo 125!; 2 Ada win!",
        "basic 111111=win|win 50|1 Ada win; 1 Bo 50?",
        "basic|50 +Cy 0 0 0|1 Ada 50; 1 Bo bust; 1 Cy bust; 2 Ada bust",
        "basic|+Cy 50 ~bo 0 0 +BO 0|1 Ada 50; 1 Cy bust; 2 Ada bust; 2 Cy bust",
        "basic|0 0 +Cy +Di ~Ada ~Bo 50|1 Ada bust; 1 Bo bust; 2 Cy 50",
        "basic|+Cy 0 0 ~Cy 50|1 Ada bust; 1 Bo bust; 2 Ada 50"})
    void placesEachTurnInItsRound(String rules, String entries, String sheet) {
        assertEquals(sheet, Pads.sheet(Pads.of(rules, "Ada Bo", entries)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "Ada ADA||There is a player called ADA already. Add an initial, or use "
                + "another name.",
        "Ada Bo|+bo|There is a player called Bo already. Add an initial, or "
                + "use another name.",
        "Ada Bo|~Cy|Unknown player 'Cy'. Choose from: Ada, Bo.",
        "Ada Bo Cy|~Cy ~Cy|That player has left already.",
        "Ada|~Ada|The only player cannot leave.",
        "Ada Bo|~Bo 50|Nothing can follow once all but one have left.",
        "a b c d e f g h i j k l|+m|A pad takes 1 to 12 players, not 13.",
        "Ada|1000000001|A turn's total is at most 1,000,000,000 either way."})
    void refusesWhatNoTableCouldDo(String names, String entries, String why) {
        assertEquals(why, refusal(() -> Pads.of("basic", names, entries)));
    }

    @Test
    void isForGreed() {
        assertEquals("The pad keeps score for Greed, not for A New Dice Game.",
                refusal(() -> Pad.start(NewDiceRules.STANDARD, List.of("A"))));
    }

    @ParameterizedTest
    @CsvSource({"~Cy 10000, 1, Bo Di Ada", "10000, 0, Ada Bo Cy Di",
        "~Ada ~Bo ~Cy, 2, Cy Di Ada Bo"})
    void aRematchKeepsTheOrder(String entries, int starter, String names) {
        assertEquals(List.of(names.split(" ")), Pads
                .of("basic", "Ada Bo Cy Di", entries).rematch(starter).names());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"basic||10,000 more to win.",
        "farkle||Needs 500 to open. 10,000 more to the target.",
            "farkle|500 10000|Last turn: beat 10,000, with a turn of 9,550 or "
                + "more.",
        "facebook|300 0 0 0 0 0|Banks from 300. 9,700 more to win. Two busts "
                + "in a row: a third costs 500.",
        "basic pits=700-950|750 0|9,250 more to win. In a pit up to 950: bank "
                + "250 or more.",
        "basic overshoot=bust|9000 0|To win: exactly 1,000.",
        "basic rounds=2|50 0|Last turn: 50 ahead.",
        "basic piggyback=on|600 +Cy|10,000 more to win. May take over 600; "
                + "enter the whole total.",
        "basic piggyback=on|600 +Cy ~Bo|10,000 more to win.",
        "basic piggyback=on opening=500|600|Needs 500 to open. 10,000 more to "
                + "win."})
    void saysWhatAPlayerNeeds(String rules, String entries, String needs) {
        assertEquals(needs, PadWords.needs(Pads.of(rules, "Ada Bo", entries)));
    }
}
