package dev.dice.midlet.screen;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.BoardView.Fate;
import dev.dice.core.Dice;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * Greed's dice, each over a word or a sign for its fate, and those set
 * aside.
 */
final class GreedPanel {
    private static final int MAX_DICE = 6;

    /** The width of the cursor's ring. */
    private static final int RING = 2;

    /** Half the width of a sign. */
    private static final int SIGN = 3;
    private static final String LONGEST_WORD = "keep";

    private final Painter painter;
    private final BoardView.Greed board;
    private final int columns;
    private final int size;

    /**
     * Fits the dice into a height, in one row or two, whichever makes them
     * larger.
     */
    GreedPanel(Painter painter, BoardView.Greed board, int height) {
        this.painter = painter;
        this.board = board;
        int room = height - asideHeight();
        columns = dieSize(MAX_DICE / 2, room / 2) > dieSize(MAX_DICE, room)
                ? MAX_DICE / 2 : MAX_DICE;
        size = dieSize(columns, room * columns / MAX_DICE);
    }

    int columns() {
        return columns;
    }

    int height() {
        return MAX_DICE / columns * (size + trim(columns))
                + (board.aside().size() > 0 ? asideHeight() : 0);
    }

    private int pitch(int across) {
        return painter.canvas().width() / across;
    }

    private boolean hasWords(int across) {
        return painter.widthOf(LONGEST_WORD) < pitch(across);
    }

    /** The height that a row needs besides its dice. */
    private int trim(int across) {
        return 2 * RING + (hasWords(across) ? painter.line() : 2 * SIGN + 2);
    }

    private int dieSize(int across, int rowHeight) {
        int widest =
                pitch(across) - (across == MAX_DICE ? RING : painter.line());
        return Math.min(widest,
                Math.max(painter.line() + 2 * SIGN, rowHeight - trim(across)));
    }

    int asideHeight() {
        return painter.line() + (painter.isRoomy() ? 2 * Painter.PAD : 0);
    }

    /**
     * Returns each die's place. The cursor is a die's position, or any other
     * number.
     */
    List<Box> paint(int cursor) {
        List<Box> places = new ArrayList<>();
        int count = board.dice().size();
        int rows = (count + columns - 1) / columns;
        int rowHeight = size + trim(columns);
        Box area = painter.take(MAX_DICE / columns * rowHeight);
        int top = area.y() + (area.height() - rows * rowHeight) / 2;
        int pitch = pitch(columns);
        for (int i = 0; i < count; i++) {
            int inRow = Math.min(columns, count - i / columns * columns);
            places.add(new Box(
                    (area.width() - inRow * pitch) / 2 + i % columns * pitch,
                    top + i / columns * rowHeight, pitch, rowHeight));
            paintDie(board.dice().get(i), places.get(i), i == cursor);
        }
        return places;
    }

    private void paintDie(BoardView.TableDie die, Box cell, boolean focused) {
        Box square = new Box(cell.centre() - size / 2, cell.y() + RING + 1,
                size, size);
        if (focused) {
            painter.tile(Colour.GOLD, cell);
            painter.tile(Colour.INK, square.inset(-1, -1));
        }
        Fate fate = die.fate();
        look(fate).pips(painter, die.face(), square);
        int below = square.y() + size + 1;
        Box caption = new Box(cell.x(), below, cell.width(),
                cell.y() + cell.height() - below);
        Colour ink = focused ? Colour.INK
                : counts(fate) ? Colour.GOLD : Colour.IVORY;
        if (hasWords(columns)) {
            painter.text(ink, word(fate), caption, Graphics.HCENTER);
        } else {
            paintSign(fate, ink, caption.centre() - 1, below + SIGN);
        }
    }

    private static boolean counts(Fate fate) {
        return fate == Fate.KEPT || fate == Fate.BANKED || fate == Fate.WINNING;
    }

    private static DiePainter look(Fate fate) {
        return switch (fate) {
            case TO_ROLL -> DiePainter.DARK;
            case BUST -> DiePainter.RED;
            case UNROLLED, LEFT -> DiePainter.FADED;
            default -> DiePainter.LIGHT;
        };
    }

    private static String word(Fate fate) {
        return switch (fate) {
            case KEPT -> "keep";
            case TO_ROLL -> "roll";
            case BANKED -> "bank";
            case WINNING -> "wins";
            case LEFT -> "left";
            case BUST -> "bust";
            default -> "";
        };
    }

    /**
     * A tick for a die that counts, an arrow for one to roll, a cross for a
     * bust, and a dash for one left.
     */
    private void paintSign(Fate fate, Colour ink, int x, int y) {
        if (counts(fate)) {
            painter.stroke(ink, x - SIGN, y, x - 1, y + 2);
            painter.stroke(ink, x - 1, y + 2, x + SIGN, y - 2);
        } else if (fate == Fate.TO_ROLL) {
            painter.stroke(ink, x, y - SIGN, x, y + SIGN);
            painter.stroke(ink, x - SIGN, y, x, y - SIGN);
            painter.stroke(ink, x + SIGN, y, x, y - SIGN);
        } else if (fate == Fate.BUST) {
            painter.stroke(ink, x - 2, y - 2, x + 2, y + 2);
            painter.stroke(ink, x - 2, y + 2, x + 2, y - 2);
        } else if (fate == Fate.LEFT) {
            painter.stroke(ink, x - 2, y, x + 2, y);
        }
    }

    void paintAside() {
        Dice aside = board.aside();
        if (aside.size() == 0) {
            painter.take(painter.isRoomy() ? Painter.PAD : 0);
            return;
        }
        Box strip = painter.take(asideHeight());
        String label = "Set aside ";
        int small = strip.height() - (painter.isRoomy() ? Painter.PAD : 1);
        int labelWidth = painter.widthOf(label);
        int left =
                (strip.width() - labelWidth - aside.size() * (small + 2)) / 2;
        painter.text(Colour.FAINT, label.trim(), strip.part(left, labelWidth),
                Graphics.LEFT);
        boolean lost = board.has(Fate.BUST);
        for (int i = 0; i < aside.size(); i++) {
            (lost ? DiePainter.FADED : DiePainter.LIGHT).pips(painter,
                    aside.face(i), new Box(left + labelWidth + i * (small + 2),
                            strip.y(), small, small));
        }
    }
}
