package dev.dice.midlet.screen;

import dev.dice.app.view.BoardView;
import dev.dice.app.view.GameLength;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.TableView;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Graphics;

/** Everyone's banked score, this turn's points, and whose turn it is. */
final class Scoreboard {
    /**
     * A canvas with fewer lines than this has the opponents of a full table
     * side by side.
     */
    private static final int LINES_FOR_ROWS = 18;
    private static final int FULL_TABLE = 4;

    private final Painter painter;
    private final TableView table;
    private final int step;

    Scoreboard(Painter painter, TableView table) {
        this.painter = painter;
        this.table = table;
        step = painter.line() + (painter.isRoomy() ? 2 : 0);
    }

    private boolean isPacked() {
        return table.seats().size() == FULL_TABLE
                && painter.canvas().height() < LINES_FOR_ROWS * painter.line();
    }

    int height() {
        return step * (table.seats().size() + (isPacked() ? -1 : 1));
    }

    void paint() {
        if (isPacked()) {
            paintPacked();
            return;
        }
        int scoreWidth = painter.widthOf("Banked");
        for (SeatView seat : table.seats()) {
            scoreWidth = Math.max(scoreWidth,
                    painter.widthOf(Text.number(seat.score())));
        }
        scoreWidth += painter.isRoomy() ? painter.line() : Painter.PAD;
        paintHeadings(scoreWidth);
        for (SeatView seat : table.seats()) {
            paintSeat(seat, painter.take(step), turnPoints(seat), scoreWidth);
        }
    }

    private void paintHeadings(int scoreWidth) {
        Box strip = painter.take(step);
        painter.fill(Colour.PANEL, strip);
        Box inner = strip.inset(2, 0);
        boolean greed = table.board() instanceof BoardView.Greed;
        painter.text(Colour.FAINT, greed ? "Banked" : "Score", inner,
                Graphics.RIGHT);
        Box left = inner.part(0, inner.width() - scoreWidth);
        String turn = "This turn";
        turn = painter.widthOf(aim() + " " + turn) <= left.width() ? turn
                : "Turn";
        turn = greed && painter.widthOf(aim() + turn) < left.width() ? turn
                : "";
        painter.text(Colour.FAINT, turn, left, Graphics.RIGHT);
        boolean titled = !isLastTurn()
                && painter.widthOf(table.title() + "  " + turn) <= left.width();
        painter.text(isLastTurn() ? Colour.GOLD : Colour.FAINT,
                titled ? table.title() : aim(), left, Graphics.LEFT);
    }

    /** The first player has a row, and the others and the target share two. */
    private void paintPacked() {
        SeatView first = table.seats().get(0);
        paintSeat(first, painter.take(step), "turn " + turnPoints(first),
                painter.widthOf(" " + Text.number(first.score()))
                        + 2 * Painter.PAD);
        int half = painter.canvas().width() / 2;
        Box strip = null;
        for (int seat = 1; seat < FULL_TABLE; seat++) {
            strip = seat % 2 == 1 ? painter.take(step) : strip;
            SeatView opponent = table.seats().get(seat);
            paintSeat(opponent, strip.part((seat - 1) % 2 * half, half), "",
                    painter.widthOf(Text.number(opponent.score())));
        }
        painter.fill(Colour.DIM,
                new Box(half - 1, strip.y() - step, 1, 2 * step));
        Box corner = strip.part(half, strip.width() - half);
        painter.fill(Colour.PANEL, corner);
        painter.text(isLastTurn() ? Colour.GOLD : Colour.FAINT, aim(),
                corner.inset(2, 0), Graphics.RIGHT);
    }

    private boolean isLastTurn() {
        return table.length().lastTurn();
    }

    private String aim() {
        GameLength length = table.length();
        String whole = Text.capitalise(length.progress());
        // The corner of a packed table has half the width.
        return isLastTurn() ? "Last turn!" : length.rounds() > 0 && isPacked()
                && painter.widthOf(whole + " ") > painter.canvas().width() / 2
                        ? length.round() + " of " + length.rounds() : whole;
    }

    private String turnPoints(SeatView seat) {
        if (table.board() instanceof BoardView.Greed greed
                && (seat.current() || seat.person())) {
            return "+" + Text.number(seat.current() ? greed.turnPoints() : 0);
        }
        return "";
    }

    private void paintSeat(SeatView seat, Box cell, String turn,
            int scoreWidth) {
        Colour ink = seat.current() ? Colour.INK : Colour.IVORY;
        painter.fill(seat.current() ? Colour.GOLD : Colour.PANEL, cell);
        Box inner = cell.inset(2, 0);
        int indent = painter.isRoomy() ? painter.line() - Painter.PAD : 0;
        if (seat.current() && indent > 0) {
            painter.arrow(ink, inner.part(0, indent), 1);
        }
        Box left = inner.part(indent, inner.width() - scoreWidth - indent);
        painter.text(ink, seat.name(),
                left.part(0, left.width() - painter.widthOf(turn) - 1),
                Graphics.LEFT);
        painter.text(ink, turn, left, Graphics.RIGHT);
        painter.text(ink, Text.number(seat.score()), inner, Graphics.RIGHT);
    }
}
