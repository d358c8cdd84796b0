package dev.dice.cli.screen;

import dev.dice.app.text.Columns;
import dev.dice.app.view.GameLength;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.cli.screen.Look.Ink;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Everyone's banked score, with whose turn it is. */
final class Scoreboard {
    /** More players than this stand in two columns, without bars or notes. */
    private static final int MAX_ROWS = 4;
    private static final int NAME_WIDTH = 16;
    private static final int BAR_WIDTH = 16;
    private static final int COLUMN_WIDTH = 37;

    private Scoreboard() {
    }

    static List<AttributedString> draw(Look look, TableView table) {
        List<SeatView> seats = table.seats();
        boolean roomy = seats.size() <= MAX_ROWS;
        int rows = roomy ? seats.size() : (seats.size() + 1) / 2;
        int digits = seats.stream()
                .mapToInt(seat -> Text.number(seat.score()).length())
                .reduce(Text.number(table.rules().target()).length(),
                        Math::max);
        String note = table.stage() != Stage.OVER ? table.board().turnNote()
                : seats.size() > 1 ? "WINNER" : "";
        List<AttributedString> lines = new ArrayList<>();
        for (int i = 0; i < seats.size(); i++) {
            SeatView seat = seats.get(i);
            String score = Text.number(seat.score());
            String text = (seat.current() ? " > "
                    : seat.resigned() ? " x " : "   ")
                    + Look.fit(shortName(seat.name()), NAME_WIDTH)
                    + " ".repeat(1 + digits - score.length()) + score;
            String after = seat.current() ? " " + note
                    : seat.resigned() ? " resigned" : "";
            Ink ink = seat.current() ? Ink.NOTABLE
                    : seat.resigned() ? Ink.FAINT : Ink.PLAIN;
            String bar = bar(look, seat.score(), table.length());
            AttributedString cell = look.text(ink, roomy
                    ? text + " " + bar + after : Look.fit(text, COLUMN_WIDTH));
            if (i < rows) {
                lines.add(cell);
            } else {
                lines.set(i - rows, Look.join(lines.get(i - rows), cell));
            }
        }
        return lines;
    }

    /** Keeps the number that tells two like names apart. */
    static String shortName(String name) {
        String number = name.replaceFirst("^.*?( \\d)?$", "$1");
        return Columns.shorten(
                name.substring(0, name.length() - number.length()),
                NAME_WIDTH - number.length()) + number;
    }

    private static String bar(Look look, int score, GameLength length) {
        if (length.target() == 0) {
            return "";
        }
        int filled = length.share(score, BAR_WIDTH);
        return look.glyph("█", "#").repeat(filled)
                + look.glyph("·", ".").repeat(BAR_WIDTH - filled);
    }
}
