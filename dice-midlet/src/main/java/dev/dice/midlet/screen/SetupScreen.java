package dev.dice.midlet.screen;

import dev.dice.ai.table.Setup;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * The choices before a game. Fire starts it, whichever row the cursor is on.
 */
final class SetupScreen implements Screen {
    private final App app;
    private final Setup setup;
    private int cursor;

    SetupScreen(App app, Setup setup) {
        this.app = app;
        this.setup = setup;
    }

    @Override
    public void paint(Painter painter) {
        painter.title("New game");
        painter.softKeys("Start", "Back");
        List<Setup.Row> rows = setup.rows();
        int step = Math.max(painter.line(), Math.min(2 * painter.line(),
                (painter.free() - 2 * painter.bar()) / rows.size()));
        painter.take(Painter.PAD);
        for (int i = 0; i < rows.size(); i++) {
            int y = painter.take(step);
            boolean focused = i == cursor;
            if (focused) {
                painter.tile(Colour.GOLD, 1, y, painter.width() - 2, step);
            }
            y += (step - painter.line()) / 2;
            painter.text(focused ? Colour.INK : Colour.FAINT,
                    rows.get(i).label(), 2 * Painter.PAD, y, Graphics.LEFT);
            painter.text(focused ? Colour.INK : Colour.IVORY,
                    focused ? "< " + rows.get(i).value() + " >"
                            : rows.get(i).value(),
                    painter.width() - 2 * Painter.PAD, y, Graphics.RIGHT);
        }
        painter.take(Painter.PAD);
        painter.paragraph(Colour.FELT, Colour.FAINT, setup.description());
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        List<Setup.Row> rows = setup.rows();
        cursor = (cursor + key.down() + rows.size()) % rows.size();
        if (key.across() != 0) {
            setup.change(rows.get(cursor), key.across());
        }
        if (key.confirms()) {
            app.startGame();
        }
        if (key == Key.MENU) {
            app.showTitle();
        }
    }
}
