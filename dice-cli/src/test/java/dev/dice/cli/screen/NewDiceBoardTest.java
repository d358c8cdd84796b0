package dev.dice.cli.screen;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Moderator;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class NewDiceBoardTest {
    @Test
    void summarisesAHugeRollAndRefusesANegativePick() {
        Moderator<NewDiceState, Pick> game =
                new Moderator<>(NewDiceRules.STANDARD, people("Ann Bo"), 0);
        NewDiceBoard board = new NewDiceBoard(new Look(false, false));
        game.addListener(board);
        board.press(game.state(), new Key(Key.Kind.LETTER, '-'));
        board.press(game.state(), new Key(Key.Kind.LETTER, '5'));
        assertTrue(Fixtures
                .refusal(
                        () -> board.press(game.state(), Key.of(Key.Kind.ENTER)))
                .contains("not -5"));
        feed(game, "10000; 100000");
        game.step();
        List<AttributedString> lines = board.draw(game.state(), false);
        assertTrue(lines.get(1).toString()
                .matches(" \\[\\d x [\\d,]+\\].*\\.\\.\\.")
                && lines.get(1).length() < Screen.MIN_COLUMNS);
    }
}
