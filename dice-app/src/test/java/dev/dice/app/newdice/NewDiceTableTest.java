package dev.dice.app.newdice;

import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.TableView;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewDiceTableTest {
    private static FakeFrontEnd typed(Style style, String lines) {
        FakeFrontEnd front = new FakeFrontEnd(style).start(
                newDice("target=20 max-dice=3 max-sides=6"), "human:Bo",
                Rolls.TYPED, false);
        return lines.isEmpty() ? front : front.enter(lines);
    }

    private static BoardView.NewDice board(FakeFrontEnd front) {
        return (BoardView.NewDice) front.table().board();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''      | picks the dice  | How many dice (1 to 3)?
            2       | picks the sides | How many sides for 2 dice (2 to 6)?
            2; 6    | rolls | Roll 2 dice of 6 sides for Ann. Which faces?
            2;6;6 6 | rolls | Roll 2 dice of 6 sides for Bo. Which faces?
            """)
    void saysWhatIsDue(String lines, String note, String prompt) {
        TableView table = typed(Style.FULL_SCREEN, lines).table();
        assertEquals(note, table.board().turnNote());
        assertEquals(prompt, table.prompt().text());
        assertEquals("A New Dice Game, to 20", table.title());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2; 6; 6 6             | [Ann 2 x 6 = 12]
            2; 6; 6 6; 1 2; 1     | [Ann 2 x 6 = 12, Bo 1 x 2 = 2]
            2; 6; 6 6; 1 2; 1;4;3 | [Bo 1 x 3 = 3]
            """)
    void aRoundsRollsStayInViewUntilTheNextRoll(String lines, String rolls) {
        assertEquals(rolls, board(typed(Style.LINES, lines)).rolls().stream()
                .map(roll -> roll.name() + " " + roll.sum()).toList()
                .toString());
    }

    @Test
    void aHintMarksItsPickUntilOneIsMade() {
        FakeFrontEnd front = typed(Style.FULL_SCREEN, "2").act(Command.HINT);
        assertLinesMatch(List.of("Hint: Pick " + board(front).hinted()
                + " sides: [\\d.]+% to win\\."),
                front.table().notes().stream().map(Line::text).toList());
        assertEquals(0, board(front.enter("6")).hinted());
    }

    @Test
    void aPickerStaysWithinTheLimits() {
        BoardView.NewDice board = board(typed(Style.LINES, ""));
        assertEquals(List.of(1, 2, board.most()), List.of(board.nearest(0),
                board.nearest(2), board.nearest(Long.MAX_VALUE)));
    }

    @Test
    void rollsAreTypedAsTheyFellAndNoneIsCalledABust() {
        FakeFrontEnd front = typed(Style.LINES, "2; 6; 6 6");
        assertFalse(front.log().contains("stand in"), front::log);
        assertFalse(front.controller().act(new Action.Enter("bust")));
    }

    @Test
    void thePhoneGivesNoHints() {
        FakeFrontEnd front = new FakeFrontEnd(Style.KEYPAD).start(
                newDice("max-dice=3 max-sides=6"), "coward", Rolls.SEEDED,
                true);
        assertEquals("How many dice (1 to 3)?",
                front.act(Command.HINT).words());
    }
}
