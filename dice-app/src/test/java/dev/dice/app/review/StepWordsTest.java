package dev.dice.app.review;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepWordsTest {
    private static List<String> lines(GameRecord<?, ?> record) {
        return StepWords.byTurn(record).stream()
                .map(steps -> String.join(", ", steps)).toList();
    }

    @Test
    void listsGreedsTurnsWithTheOneUnderWay() {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(
                greed("basic"), people("Ann Bo"), 0, Rolls.TYPED);
        feed(recorder.game(),
                "111234; keep _ 1 _ _ _ _; 23466; 122334; bank; 152234; keep "
                        + "1; 52234");
        assertEquals(
                List.of("[1 1 1 2 3 4], keep 1, [2 3 4 6 6] bust",
                        "[1 2 2 3 3 4], keep 1 and bank",
                        "[1 5 2 2 3 4], keep 1, [5 2 2 3 4]"),
                lines(recorder.record()));
        assertEquals("5 2 2 3 4 with 100 at stake",
                StepWords.position(recorder.game().state()));
    }

    @Test
    void listsTheRoundsOfANewDiceGame() {
        Recorder<NewDiceState, Pick> recorder = new Recorder<>(
                NewDiceRules.STANDARD, people("Ann Bo"), 0, Rolls.TYPED);
        feed(recorder.game(), "2; 6; 6 6; 1 2; 3");
        assertEquals(
                List.of("dice 2, sides 6, Ann rolls 12, Bo rolls 2", "dice 3"),
                lines(recorder.record()));
        assertEquals("10 to 0, 3 dice",
                StepWords.position(recorder.game().state()));
    }
}
