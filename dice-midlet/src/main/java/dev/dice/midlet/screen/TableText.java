package dev.dice.midlet.screen;

import dev.dice.app.view.Line;
import dev.dice.app.view.LogLine;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * Divides a table's words into those that must be read, and earlier ones that
 * only fill spare room.
 */
final class TableText {
    private final TableView table;
    private final List<LogLine> log;

    /** The index of the log's first line that must be read. */
    private final int fresh;

    TableText(TableView table) {
        this.table = table;
        log = table.log();
        int first = log.size();
        // A bust and its penalty, say, come as one run of lines with a tone.
        while (first > 0 && log.get(first - 1).line().tone() != Tone.PLAIN) {
            first--;
        }
        boolean choosing =
                table.stage().isDeciding();
        if (choosing && !table.notes().isEmpty()) {
            first = log.size();
        } else if (!choosing && first == log.size()) {
            first = Math.max(0, first - 1);
        }
        fresh = first;
    }

    /**
     * The most pressing come first, since a small screen may need a second
     * page.
     */
    List<Line> pressing() {
        List<Line> lines = new ArrayList<>();
        if (table.waiting().isBusy()) {
            lines.add(new Line(Tone.GOOD, table.waiting().what() + "..."));
        }
        for (int i = fresh; i < log.size(); i++) {
            lines.add(log.get(i).line());
        }
        addNotes(lines, false);
        if (table.stage() == Stage.CONFIRM) {
            // Plain, to stand apart from the warnings above it.
            lines.add(new Line(Tone.PLAIN, table.prompt().text()));
        } else if (table.stage() != Stage.OVER) {
            lines.add(table.prompt());
            lines.add(new Line(Tone.NOTABLE, table.goal()));
        }
        addNotes(lines, true);
        if (table.unsaved().length() > 0) {
            lines.add(new Line(Tone.BAD, "Not saved: see Menu."));
        }
        return lines;
    }

    private void addNotes(List<Line> lines, boolean plain) {
        for (Line note : table.notes()) {
            if ((note.tone() == Tone.PLAIN) == plain) {
                lines.add(note);
            }
        }
    }

    /**
     * Fills the free space from the bottom with whole lines of the log, the
     * latest lowest.
     */
    void paintEarlier(Painter painter) {
        for (int i = fresh - 1; i >= 0; i--) {
            List<String> rows = painter.wrap(log.get(i).line().text());
            if (rows.size() * painter.line() + painter.line() / 2
                    > painter.free()) {
                return;
            }
            for (int row = rows.size() - 1; row >= 0; row--) {
                Box strip = painter.takeBottom(painter.line());
                painter.text(Colour.DIM, rows.get(row),
                        strip.inset(Painter.PAD, 0), Graphics.LEFT);
            }
        }
    }
}
