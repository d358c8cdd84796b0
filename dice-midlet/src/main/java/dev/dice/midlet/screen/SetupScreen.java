package dev.dice.midlet.screen;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.Line;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Button;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * The choices before a game. Fire starts it, whichever row the cursor is
 * on.
 */
final class SetupScreen implements Screen {
    /** The lines kept for the help of the row under the cursor. */
    private static final int HELP_LINES = 4;

    private final Navigator navigator;
    private final PagedText help = new PagedText();
    private View.Setup view;
    private int cursor;

    SetupScreen(Navigator navigator) {
        this.navigator = navigator;
    }

    void show(View.Setup next) {
        view = next;
        cursor = Math.min(cursor, view.rows().size() - 1);
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(Tone.BAD, view.problem()));
        lines.add(new Line(Tone.PLAIN, view.rows().get(cursor).help()));
        help.set(lines);
    }

    @Override
    public void paint(Painter painter) {
        Button.paintRow(painter, Key.ACTION,
                new Button(Key.ACTION, view.offers().get(0).label()),
                new Button(Key.NINE, "Help"), new Button(Key.MENU, "Back"));
        int rows = view.rows().size();
        int helpHeight = HELP_LINES * painter.line();
        if (painter.free() >= painter.buttonHeight() + rows * painter.line()
                + helpHeight) {
            painter.title("New game");
        }
        int step = Math.max(painter.line(),
                Math.min(painter.buttonHeight() + painter.line(),
                        (painter.free() - helpHeight) / rows));
        for (int row = 0; row < rows; row++) {
            paintRow(painter, row, painter.take(step));
        }
        String keys = "Arrows pick a line and change it.";
        if (painter.free() >= help.height(painter) + 2 * painter.line()
                && painter.wrap(keys).size() == 1) {
            painter.text(Colour.FAINT, keys,
                    painter.takeBottom(painter.line() + Painter.PAD),
                    Graphics.HCENTER);
        }
        painter.take(Math.max(0, (painter.free() - help.height(painter)) / 2));
        help.paint(painter);
    }

    private void paintRow(Painter painter, int index, Box strip) {
        SetupRow row = view.rows().get(index);
        boolean focused = index == cursor;
        Box face = strip.inset(painter.isRoomy() ? Painter.PAD : 0,
                strip.height() > painter.line() + 1 ? 1 : 0);
        painter.tile(focused ? Colour.GOLD : Colour.PANEL, face);
        int arrow = painter.isRoomy() ? painter.buttonHeight()
                : painter.line() / 2 + 2;
        int valueWidth = Math.max(painter.widthOf(row.value()),
                painter.isRoomy() ? painter.widthOf("max-score") : 0);
        int valueAt = face.width() - arrow - valueWidth;
        Box less = face.part(valueAt - arrow, arrow);
        Box more = face.part(face.width() - arrow, arrow);
        int indent = painter.isRoomy() ? 2 * Painter.PAD : 2;
        Box label = face.part(indent, valueAt - arrow - indent);
        // A value that leaves so little room speaks for itself.
        if (label.width() >= painter.widthOf("Game")) {
            painter.text(focused ? Colour.INK : Colour.FAINT, row.label(),
                    label, Graphics.LEFT);
        }
        painter.text(focused ? Colour.INK : Colour.IVORY, row.value(),
                face.part(valueAt, valueWidth), Graphics.HCENTER);
        painter.arrow(focused ? Colour.INK : Colour.DIM, less, -1);
        painter.arrow(focused ? Colour.INK : Colour.DIM, more, 1);
        painter.taps().add(strip, () -> cursor = index);
        painter.taps().add(less, () -> change(index, -1));
        painter.taps().add(face.part(valueAt, valueWidth + arrow),
                () -> change(index, 1));
    }

    private void change(int row, int direction) {
        cursor = row;
        navigator.act(new Action.ChangeRow(row, direction));
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        cursor = (cursor + key.down() + view.rows().size())
                % view.rows().size();
        if (key.across() != 0) {
            change(cursor, key.across());
        } else if (key.confirms()) {
            navigator.act(Command.START);
        } else if (key == Key.MENU) {
            navigator.act(Command.BACK);
        } else if (key == Key.NINE) {
            navigator.showHelp(view.rules());
        } else if (key == PagedText.MORE) {
            help.turnPage();
        }
    }
}
