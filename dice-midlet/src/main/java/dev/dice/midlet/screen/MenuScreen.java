package dev.dice.midlet.screen;

import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Button;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;

/** A few words and a list of things to do, under some dice if there is room. */
final class MenuScreen implements Screen {
    private static final int MARGIN_PARTS = 16;

    private final String title;
    private final String backLabel;
    private final Runnable back;
    private final List<Line> lines = new ArrayList<>();
    private final PagedText words = new PagedText();
    private final List<String> labels = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();
    private int cursor;

    MenuScreen(String title, String backLabel, Runnable back) {
        this.title = title;
        this.backLabel = backLabel;
        this.back = back;
    }

    void say(Tone tone, String text) {
        lines.add(new Line(tone, text));
        words.set(lines);
    }

    void add(String label, Runnable action) {
        labels.add(label);
        actions.add(action);
    }

    @Override
    public void paint(Painter painter) {
        painter.title(title);
        Button.paintRow(painter, null, new Button(Key.ACTION, "Select"),
                new Button(Key.MENU, backLabel));
        int gap = painter.isRoomy() ? Painter.PAD : 1;
        int step = painter.buttonHeight()
                + (painter.isRoomy() ? painter.line() : 1);
        painter.takeBottom(painter.isRoomy() ? painter.line() : 1);
        for (int i = labels.size() - 1; i >= 0; i--) {
            Box row = painter.takeBottom(step);
            Box face = row.inset(row.width() / MARGIN_PARTS, gap);
            painter.tile(i == cursor ? Colour.GOLD : Colour.PANEL, face);
            painter.headline(i == cursor ? Colour.INK : Colour.IVORY,
                    labels.get(i), face);
            painter.taps().add(row, actions.get(i));
        }
        Emblem.paint(painter, painter.free() - words.height(painter));
        words.paint(painter);
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        cursor = (cursor + key.down() + labels.size()) % labels.size();
        if (key.confirms()) {
            actions.get(cursor).run();
        } else if (key == Key.MENU) {
            back.run();
        } else if (key == PagedText.MORE) {
            words.turnPage();
        }
    }
}
