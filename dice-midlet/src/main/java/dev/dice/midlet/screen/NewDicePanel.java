package dev.dice.midlet.screen;

import dev.dice.app.view.BoardView;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * Both rolls of a round of A New Dice Game, with the dice that count in
 * ivory.
 */
final class NewDicePanel {
    private static final int MIN_COLUMNS = 5;
    private static final int MAX_ROWS = 4;

    private NewDicePanel() {
    }

    static void paint(Painter painter, BoardView.NewDice board, int height) {
        if (board.rolls().isEmpty()) {
            Emblem.paint(painter, height);
            return;
        }
        int each = Math.max(painter.line(), height / 2);
        for (int i = 0; i < 2; i++) {
            Box heading = painter.take(painter.line()).inset(Painter.PAD, 0);
            Box area = painter.take(each - painter.line());
            if (i < board.rolls().size()) {
                paintHeading(painter, board.rolls().get(i), heading);
                paintDice(painter, board.rolls().get(i), area);
            }
        }
    }

    private static void paintHeading(Painter painter, BoardView.RoundRoll roll,
            Box strip) {
        Dice dice = roll.dice();
        String sum = roll.sum();
        String full = roll.name() + ", " + dice.size() + dice.die();
        Box left = strip.part(0, strip.width() - painter.widthOf(" " + sum));
        painter.text(Colour.FAINT,
                painter.widthOf(full) <= left.width() ? full : roll.name(),
                left, Graphics.LEFT);
        painter.text(Colour.GOLD, sum, strip, Graphics.RIGHT);
    }

    /**
     * Where not all can be read, only those that count are drawn; and failing
     * that the heading must do.
     */
    private static void paintDice(Painter painter, BoardView.RoundRoll roll,
            Box area) {
        List<Integer> all = new ArrayList<>();
        List<Integer> counting = new ArrayList<>();
        for (int i = 0; i < roll.dice().size(); i++) {
            int face = roll.dice().face(i);
            all.add(face);
            if (face == roll.countingFace()) {
                counting.add(face);
            }
        }
        if (!paintFaces(painter, roll, all, area)) {
            paintFaces(painter, roll, counting, area);
        }
    }

    private static boolean paintFaces(Painter painter, BoardView.RoundRoll roll,
            List<Integer> faces, Box area) {
        int columns = 0;
        int pitch = 0;
        for (int rows = 1; rows <= MAX_ROWS; rows++) {
            int across = (faces.size() + rows - 1) / rows;
            int fits = Math.min(area.width() / Math.max(across, MIN_COLUMNS),
                    area.height() / rows);
            if (fits > pitch) {
                pitch = fits;
                columns = across;
            }
        }
        boolean pips = roll.dice().die().sides() <= Die.SIX_SIDED.sides();
        if (pitch < (pips ? painter.line() - 1
                : Math.max(painter.line(), painter.widthOf("20") + 1))) {
            return false;
        }
        for (int i = 0; i < faces.size(); i++) {
            int face = faces.get(i);
            Box square = new Box(
                    (area.width() - columns * pitch) / 2 + i % columns * pitch,
                    area.y() + i / columns * pitch, pitch - 1, pitch - 1);
            DiePainter look = face == roll.countingFace() ? DiePainter.LIGHT
                    : DiePainter.FADED;
            if (pips) {
                look.pips(painter, face, square);
            } else {
                look.marked(painter, String.valueOf(face), square);
            }
        }
        return true;
    }
}
