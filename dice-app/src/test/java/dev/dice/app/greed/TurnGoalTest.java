package dev.dice.app.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.platform.Style;
import dev.dice.app.view.BoardView;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnGoalTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "basic target=1000 ending=equal-turns|111234; bank|Last turn: "
                    + "beat 1,000, with a turn of 1,050 or more.",
            "basic rounds=1 5=25|522346; bank|Last turn: beat 25, with a "
                    + "turn of 50 or more.",
            "basic rounds=2|111234; bank; bust|Last turn: 1,000 ahead.",
            "basic target=300 overshoot=bust pits=100-300|122346; bank; "
                    + "bust|To win: exactly 200. In a pit that holds the "
                    + "target: no bank is allowed.",
            "basic pits=100-295|122346; bank; bust|In a pit up to 295: bank "
                    + "200 or more.",
            "basic overshoot=bust target=1500|111234; bank; bust|To win: "
                    + "exactly 500.",
            "basic extend=on|444236; roll|More 4s add to 4 4 4.",
            "basic wipe=on|111234; bank; bust; bust; bust|One bust: three "
                    + "in a row cost 1,000.",
            "basic wipe=on|111234; bank; bust; bust; bust; bust; bust|Two "
                    + "busts in a row: a third costs 1,000.",
            "basic rounds=2|bust; bust|Last turn: beat 0, with a turn of 50 or "
                    + "more.",
            "basic pits=0-95|?|In a pit up to 95: bank 100 or more.",
            "basic wipe=on|bust; bust|''"})
    void theGoalSaysWhatMattersNow(String rules, String lines, String goal) {
        assertEquals(goal,
                FakeFrontEnd.typed(Style.LINES, rules, lines).table().goal());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "FULL_SCREEN|basic pits=100-295|122346|That bank lands in a pit "
                    + "up to 295.",
            "FULL_SCREEN|basic overshoot=bust target=500|122346|That leaves "
                    + "exactly 400 to go.",
            "FULL_SCREEN|basic overshoot=bust target=100|122346|An exact "
                    + "hit: bank it to win.",
            "LINES|basic overshoot=bust target=100|122346; roll|A bank wins "
                    + "the game now",
            "FULL_SCREEN|basic overshoot=bust target=1100|122346|That leaves "
                    + "exactly 1,000 to go.",
            "LINES|farkle|122346|100 this turn. Keep or roll?",
            "LINES|basic hot-dice=strict|111555|Keep or roll?",
            "LINES|basic confirm=on|222134|Keep, roll or bank?",
            "FULL_SCREEN|basic aaaa=win|244441|Ann wins outright with that "
                    + "roll!",
            "LINES|basic rounds=2|bust; 111234; bank; 122346; bank|This "
                    + "bank loses the game",
            "LINES|basic rounds=4 wipe=on|bust; 111234; bank; 122346; bank; "
                    + "bust; bust; bust; 122346; bank|Roll 6 dice for Bo"})
    void theTableSaysWhereAChoiceLeads(Style style, String rules, String lines,
            String said) {
        String words = FakeFrontEnd.typed(style, rules, lines).words();
        assertTrue(words.contains(said), words);
    }

    @ParameterizedTest
    @CsvSource({"basic keep=all, 115234", "basic hot-dice=strict, 111555"})
    void aKeepThatTheRulesFixCannotBeUndoneByAStrayKey(String rules,
            String roll) {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.FULL_SCREEN, rules, roll);
        BoardView before = front.table().board();
        front.act(new Action.KeepFace(1), new Action.ToggleDie(0));
        assertEquals(before, front.table().board());
        assertTrue(front.words().contains("These rules choose the dice"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "basic overshoot=bust target=100|bust|Bust! No die scores.",
            "zilch overshoot=bust ending=immediate target=50|bust|Bust! "
                    + "That would pass the target.",
            "basic extend=on|222346; roll; bust|Bust! Ann loses 200.",
            "basic aa=win|bust|''"})
    void aCalledBustIsOneUnderAnyRules(String rules, String lines, String end) {
        FakeFrontEnd front = FakeFrontEnd.typed(Style.LINES, rules, lines);
        assertTrue(end.isEmpty() ? front.words().contains("cannot bust")
                : front.log().endsWith(end), front::log);
    }
}
