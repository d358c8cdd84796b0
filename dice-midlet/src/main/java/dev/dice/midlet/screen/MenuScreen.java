package dev.dice.midlet.screen;

import dev.dice.ai.internal.Pips;
import dev.dice.core.Dice;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;

/** A list of things to do, under a few dice. */
final class MenuScreen implements Screen {
    private static final Dice EMBLEM = Dice.parse("156");
    private static final int EMBLEM_PARTS = 5;
    private static final int MARGIN_PARTS = 8;

    private final String title;
    private final String backLabel;
    private final Runnable back;
    private final List<String> labels = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();
    private String note = "";
    private int cursor;

    MenuScreen(String title, String backLabel, Runnable back) {
        this.title = title;
        this.backLabel = backLabel;
        this.back = back;
    }

    void add(String label, Runnable action) {
        labels.add(label);
        actions.add(action);
    }

    void setNote(String text) {
        note = text;
    }

    @Override
    public void paint(Painter painter) {
        painter.title(title);
        painter.softKeys("Select", backLabel);
        int step = painter.bar() + Painter.PAD;
        int spare = painter.free() - labels.size() * step
                - painter.wrap(note).size() * painter.line();
        int size = Math.min(painter.width() / EMBLEM_PARTS, spare / 2);
        int gap = (spare - size) / Pips.GRID;
        int y = painter.take(size + 2 * gap) + gap;
        int pitch = size + 2 * Painter.PAD;
        for (int i = 0; size > painter.line() && i < EMBLEM.size(); i++) {
            DiePainter.pips(painter, EMBLEM.face(i),
                    (painter.width() - size) / 2 + (i - 1) * pitch, y, size,
                    false);
        }
        int margin = painter.width() / MARGIN_PARTS;
        for (int i = 0; i < labels.size(); i++) {
            painter.button(labels.get(i), margin, painter.take(step),
                    painter.width() - 2 * margin, i == cursor);
        }
        painter.paragraph(Colour.RED, Colour.IVORY, note);
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        cursor = (cursor + key.down() + labels.size()) % labels.size();
        if (key.confirms()) {
            actions.get(cursor).run();
        }
        if (key == Key.MENU) {
            back.run();
        }
    }
}
