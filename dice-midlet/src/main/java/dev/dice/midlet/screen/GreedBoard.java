package dev.dice.midlet.screen;

import dev.dice.ai.table.GreedTable;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Graphics;

/**
 * Greed's dice, of which the player selects those to reroll, and the two
 * buttons.
 */
final class GreedBoard implements Board<GreedState, GreedMove> {
    private static final int MAX_DICE = 6;
    private static final int ROLL_BUTTON = -1;
    private static final int BANK_BUTTON = -2;
    private static final int RAISE = 4;
    private static final int RING = 2;

    private final GreedTable table;

    /** A die's position, or a button. */
    private int cursor = ROLL_BUTTON;
    private int columns = MAX_DICE;

    GreedBoard(GreedState start) {
        table = new GreedTable(start);
    }

    GreedTable table() {
        return table;
    }

    @Override
    public void on(Event<GreedState, GreedMove> event) {
        table.on(event);
        cursor = ROLL_BUTTON;
    }

    @Override
    public void paint(Painter painter, GreedState state, boolean choosing,
            int reserved) {
        paintAside(painter);
        int room = painter.free() - reserved;
        columns = dieSize(painter, MAX_DICE / 2, room / 2)
                > dieSize(painter, MAX_DICE, room) ? MAX_DICE / 2 : MAX_DICE;
        int rows = MAX_DICE / columns;
        int size = dieSize(painter, columns, room / rows);
        int pitch = painter.width() / columns;
        int rowHeight = size + trim(painter);
        int top = painter.take(rows * rowHeight);
        Dice roll = table.roll();
        for (int i = 0; i < roll.size(); i++) {
            int inRow = Math.min(columns, roll.size() - i / columns * columns);
            int middle = (painter.width() - inRow * pitch + pitch) / 2
                    + i % columns * pitch;
            int y = top + i / columns * rowHeight + RING + 1;
            boolean rerolled = !table.keep().contains(i) && !table.isBust()
                    && !table.isBanked();
            int dieY = rerolled ? y : y + RAISE;
            boolean focused = choosing && i == cursor;
            if (focused) {
                painter.tile(Colour.GOLD, middle - size / 2 - RING, y - RING,
                        size + 2 * RING, rowHeight - 1);
                painter.tile(Colour.INK, middle - size / 2 - 1, dieY - 1,
                        size + 2, size + 2);
            }
            DiePainter.pips(painter, roll.face(i), middle - size / 2, dieY,
                    size, rerolled);
            String fate =
                    rerolled ? "roll" : table.keep().contains(i) ? "keep" : "";
            String caption = !choosing ? fate
                    : painter.widthOf("0 keep") < pitch ? (i + 1) + " " + fate
                            : (i + 1) + (rerolled ? " ^" : "");
            if (painter.widthOf(caption) < pitch) {
                painter.text(
                        focused ? Colour.INK
                                : rerolled ? Colour.IVORY : Colour.FAINT,
                        caption, middle, y + size + RAISE + RING,
                        Graphics.HCENTER);
            }
        }
    }

    /** The height that a row needs besides its dice. */
    private static int trim(Painter painter) {
        return painter.line() + RAISE + 2 * RING + 2;
    }

    private static int dieSize(Painter painter, int across, int rowHeight) {
        return Math.min(painter.width() / across - 2 * RING - 1,
                Math.min(painter.width() / RAISE, rowHeight - trim(painter)));
    }

    private void paintAside(Painter painter) {
        int size = painter.line() + 2;
        int y = painter.take(size + Painter.PAD) + 2;
        Dice aside = table.aside();
        if (aside.size() == 0) {
            return;
        }
        String label = "Set aside ";
        painter.text(Colour.FAINT, label, Painter.PAD, y + 1, Graphics.LEFT);
        for (int i = 0; i < aside.size(); i++) {
            DiePainter.pips(painter, aside.face(i),
                    2 * Painter.PAD + painter.widthOf(label) + i * (size + 2),
                    y, size, false);
        }
    }

    @Override
    public void paintButtons(Painter painter, GreedState state) {
        int y = painter.takeBottom(painter.bar() + 2);
        int half = painter.width() / 2;
        GreedMove bank = table.bestBank();
        String amount = state.refusal(bank).isPresent() ? ""
                : " " + Text.number(state.turn().pointsWith(bank.keep()));
        painter.button(action(state), 1, y, half - 2, cursor == ROLL_BUTTON);
        painter.button("0: Bank" + amount, half + 1, y, half - 2,
                cursor == BANK_BUTTON);
    }

    @Override
    public String action(GreedState state) {
        Turn turn = state.turn();
        return turn.isHotDice(table.keep()) && turn.worth(table.keep()) > 0
                ? "Roll all again"
                : "Roll " + Text.dice(turn.dice() - table.keep().size());
    }

    @Override
    public String verdict(GreedState state) {
        Keep keep = table.keep();
        return state.refusal(keep.andRoll())
                .orElse((state.turn().isHotDice(keep) ? "Hot dice! " : "")
                        + "Keeping " + Text.number(state.turn().worth(keep))
                        + ". 9: hint");
    }

    @Override
    public GreedMove press(GreedState state, Key key) {
        if (key == Key.ACTION || (key == Key.FIRE && cursor == ROLL_BUTTON)) {
            return table.keep().andRoll();
        }
        if (key == Key.ZERO || (key == Key.FIRE && cursor == BANK_BUTTON)) {
            return table.bestBank();
        }
        table.toggle(key == Key.FIRE ? cursor : key.digit() - 1);
        moveCursor(key, table.roll().size());
        return null;
    }

    private void moveCursor(Key key, int dice) {
        if (cursor < 0) {
            if (key.across() != 0) {
                cursor = cursor == ROLL_BUTTON ? BANK_BUTTON : ROLL_BUTTON;
            }
            if (key.down() != 0) {
                cursor = key == Key.UP ? (dice - 1) / columns * columns : 0;
            }
        } else if (key.down() != 0) {
            int row = cursor / columns + key.down();
            cursor = row < 0 || row * columns >= dice ? ROLL_BUTTON
                    : Math.min(dice - 1, cursor + key.down() * columns);
        } else {
            cursor = (cursor + key.across() + dice) % dice;
        }
    }
}
