package dev.dice.midlet.screen;

import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * Sentences in the colours of their tones. When they do not all fit they get
 * pages, so that none is ever cut.
 */
final class PagedText {
    /** Turns the page. */
    static final Key MORE = Key.SEVEN;

    private List<Line> sentences = List.of();
    private int page;
    private int pages = 1;

    void set(List<Line> next) {
        page = next.equals(sentences) ? page : 0;
        sentences = next;
    }

    int height(Painter painter) {
        return rows(painter, Integer.MAX_VALUE).size() * painter.line();
    }

    /** Tells whether there was another. */
    boolean turnPage() {
        page = (page + 1) % pages;
        return pages > 1;
    }

    /** A sentence that can stay on one page does, after blank rows. */
    private List<Line> rows(Painter painter, int perPage) {
        List<Line> rows = new ArrayList<>();
        for (Line sentence : sentences) {
            List<String> wrapped = painter.wrap(sentence.text());
            while (wrapped.size() <= perPage
                    && rows.size() % perPage + wrapped.size() > perPage) {
                rows.add(Line.NONE);
            }
            for (String text : wrapped) {
                rows.add(new Line(sentence.tone(), text));
            }
        }
        return rows;
    }

    /** Writes from the top of the free space. */
    void paint(Painter painter) {
        int perPage = Math.max(1, painter.free() / painter.line());
        List<Line> rows = rows(painter, Integer.MAX_VALUE);
        if (rows.size() > perPage) {
            perPage = Math.max(1, perPage - 1);
            rows = rows(painter, perPage);
        }
        pages = Math.max(1, (rows.size() + perPage - 1) / perPage);
        page %= pages;
        for (int i = page * perPage;
                i < Math.min(rows.size(), (page + 1) * perPage); i++) {
            paintRow(painter, rows.get(i));
        }
        if (pages > 1) {
            Box rest = painter.take(painter.free());
            Box last = new Box(0, rest.y() + rest.height() - painter.line(),
                    rest.width(), painter.line());
            painter.text(
                    Colour.FAINT, "Press " + MORE.digit() + " for more ("
                            + (page + 1) + "/" + pages + ")",
                    last, Graphics.HCENTER);
            painter.taps().addKey(rest, MORE);
        }
    }

    private static void paintRow(Painter painter, Line row) {
        Box strip = painter.take(painter.line());
        Tone tone = row.tone();
        painter.fill(
                tone == Tone.BAD ? Colour.RED
                        : tone == Tone.NOTABLE ? Colour.NAVY : Colour.FELT,
                strip);
        painter.text(tone == Tone.GOOD || tone == Tone.NOTABLE ? Colour.GOLD
                : Colour.IVORY, row.text(), strip, Graphics.HCENTER);
    }
}
