package dev.dice.midlet.screen;

import dev.dice.app.view.SeatView;
import dev.dice.app.view.TableView;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Painter;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/** The head of the end screen: who has won, and everyone in order. */
final class FinalScores {
    private FinalScores() {
    }

    static void paint(Painter painter, TableView table) {
        List<String> lines = painter.wrap(table.prompt().text());
        int margin = painter.isRoomy() ? painter.line() : 2;
        int step = painter.line() + (painter.isRoomy() ? 2 * Painter.PAD : 0);
        Box banner = painter.take(lines.size() * step + 2 * margin);
        painter.fill(Colour.GOLD, banner);
        for (int i = 0; i < lines.size(); i++) {
            painter.headline(Colour.INK, lines.get(i), new Box(0,
                    banner.y() + margin + i * step, banner.width(), step));
        }
        List<SeatView> seats = table.seats();
        Box panel = painter.take(seats.size() * step);
        painter.fill(Colour.PANEL, panel);
        for (int seat = 0; seat < seats.size(); seat++) {
            int place = place(seats, seat);
            Box row = new Box(0, panel.y() + place * step, panel.width(), step)
                    .inset(margin, 0);
            Colour ink = place == 0 ? Colour.GOLD : Colour.IVORY;
            String score = Text.number(seats.get(seat).score());
            painter.text(ink, (place + 1) + ". " + seats.get(seat).name(),
                    row.part(0, row.width() - painter.widthOf(score + " ")),
                    Graphics.LEFT);
            painter.text(ink, score, row, Graphics.RIGHT);
        }
    }

    /**
     * The winner is first even when level, and other ties keep their seats'
     * order.
     */
    private static int place(List<SeatView> seats, int seat) {
        SeatView own = seats.get(seat);
        int ahead = 0;
        for (int i = 0; i < seats.size() && !own.current(); i++) {
            SeatView other = seats.get(i);
            if (other.current() || other.score() > own.score()
                    || (other.score() == own.score() && i < seat)) {
                ahead++;
            }
        }
        return ahead;
    }
}
