package dev.dice.midlet.screen;

import dev.dice.app.action.Action;
import dev.dice.app.view.BoardView;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;

/** The number of dice or sides that is being picked in A New Dice Game. */
final class NumberPicker {
    private static final int RADIX = 10;
    private static final int ARROW_PARTS = 5;

    private int number = BoardView.NewDice.USUAL_PICK;
    private boolean typing;

    String label(BoardView.NewDice board) {
        return board.picksDice() ? Text.dice(number)
                : Text.count(number, "side");
    }

    void paint(Painter painter, BoardView.NewDice board) {
        Box row = painter.takeBottom(painter.buttonHeight());
        painter.fill(Colour.PANEL, row);
        int width = row.width() / ARROW_PARTS;
        for (int direction = -1; direction <= 1; direction += 2) {
            Box button =
                    row.part(direction < 0 ? 0 : row.width() - width, width);
            painter.tile(Colour.FELT, button.inset(1, 1));
            painter.arrow(Colour.IVORY, button, direction);
            painter.taps().addKey(button, direction < 0 ? Key.LEFT : Key.RIGHT);
        }
        painter.headline(Colour.GOLD, label(board), row.inset(width, 0));
    }

    /** Returns the pick once it is made, and until then null. */
    Action press(Key key, BoardView.NewDice board) {
        if (key.digit() >= 0) {
            number = typing ? number * RADIX + key.digit() : key.digit();
        } else if (!key.confirms()) {
            number = board.nearest(number + key.across() - key.down());
        }
        // A second digit joins the first; a third starts afresh.
        typing = key.digit() >= 0 && !typing;
        return key.confirms() ? new Action.Enter(String.valueOf(number)) : null;
    }
}
