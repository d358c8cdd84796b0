package dev.dice.midlet.screen;

import dev.dice.ai.table.NewDiceTable;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Event;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Graphics;

/** Both rolls of a round of A New Dice Game, and the number being picked. */
final class NewDiceBoard implements Board<NewDiceState, Pick> {
    private static final int MAX_COLUMNS = 10;
    private static final int USUAL_PICK = 6;
    private static final int RADIX = 10;

    private final NewDiceTable table = new NewDiceTable();
    private int number = USUAL_PICK;
    private boolean typing;

    @Override
    public void on(Event<NewDiceState, Pick> event) {
        table.on(event);
        number = USUAL_PICK;
        typing = false;
    }

    @Override
    public void paint(Painter painter, NewDiceState state, boolean choosing,
            int reserved) {
        int each = (painter.free() - reserved) / 2;
        for (int i = 0; i < 2; i++) {
            int y = painter.take(each);
            if (i < table.rolls().size()) {
                paintRoll(painter, table.rolls().get(i), y, each);
            }
        }
    }

    private static void paintRoll(Painter painter,
            Event<NewDiceState, Pick> event, int top, int height) {
        Dice dice = event.roll();
        int counting = Round.countingFace(dice);
        painter.text(Colour.FAINT,
                event.player(event.seat()) + ", " + dice.size() + dice.die(),
                Painter.PAD, top + 1, Graphics.LEFT);
        painter.text(Colour.GOLD, "= " + Round.worth(dice),
                painter.width() - Painter.PAD, top + 1, Graphics.RIGHT);
        int rows = dice.size() > MAX_COLUMNS / 2 ? 2 : 1;
        int columns = (dice.size() + rows - 1) / rows;
        int pitch =
                Math.min(painter.width() / Math.max(columns, MAX_COLUMNS / 2),
                        (height - painter.line() - 1) / rows);
        for (int i = 0; i < dice.size(); i++) {
            int x = (painter.width() - columns * pitch) / 2
                    + i % columns * pitch;
            int y = top + painter.line() + 1 + i / columns * pitch;
            if (dice.die().sides() <= Die.SIX_SIDED.sides()) {
                DiePainter.pips(painter, dice.face(i), x, y, pitch - 1,
                        dice.face(i) != counting);
            } else {
                DiePainter.numeral(painter, dice.face(i), x, y, pitch - 1,
                        dice.face(i) != counting);
            }
        }
    }

    @Override
    public void paintButtons(Painter painter, NewDiceState state) {
        painter.button(
                "<  " + (state.picksDice() ? Text.dice(number)
                        : number + " sides") + "  >",
                1, painter.takeBottom(painter.bar() + 2), painter.width() - 2,
                true);
    }

    @Override
    public String action(NewDiceState state) {
        return "Pick";
    }

    @Override
    public String verdict(NewDiceState state) {
        return state.picksDice() ? "How many dice?"
                : "Sides for " + Text.dice(state.diceToRoll()) + "?";
    }

    @Override
    public Pick press(NewDiceState state, Key key) {
        if (key.confirms()) {
            typing = false;
            return state.parseMove(String.valueOf(number));
        }
        if (key.digit() >= 0) {
            number = typing ? number * RADIX + key.digit() : key.digit();
        } else {
            number = Math.max(state.minPick(), Math.min(state.maxPick(),
                    number + key.across() - key.down()));
        }
        // A second digit joins the first; a third starts afresh.
        typing = key.digit() >= 0 && !typing;
        return null;
    }
}
