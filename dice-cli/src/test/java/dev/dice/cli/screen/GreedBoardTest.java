package dev.dice.cli.screen;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GreedBoardTest {
    private final Moderator<GreedState, GreedMove> game =
            new Moderator<>(greed("zilch"), people("Ann Bo"), 0);
    private final GreedBoard board =
            new GreedBoard(new Look(false, false), game.state());

    private String drawn() {
        return board.draw(game.state(), true).stream()
                .map(line -> line.toAnsi().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void drawsTwoGroupsInPlainAsciiAndMovesDiceBetweenThem() {
        game.addListener(board);
        feed(game, "111234; keep 1 1 1; 521");
        board.press(game.state(), new Key(Key.Kind.LETTER, '1'));
        assertEquals("""
                 KEEP         ROLL AGAIN
                 .-------.    .-------. .-------.
                 |       |    | O   O | |     O |
                 |   O   |    |   O   | |       |
                 |       |    | O   O | | O     |
                 '-------'    '-------' '-------'
                    [3]          [1]       [2]
                 Worth 100. Roll 2 dice, or bank 1,100?
                """, drawn());
    }

    @Test
    void saysHowManyPointsABankLacks() {
        game.addListener(board);
        feed(game, "122346");
        assertTrue(drawn().contains("200 more needed"));
    }
}
