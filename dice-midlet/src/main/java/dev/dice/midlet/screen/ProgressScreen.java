package dev.dice.midlet.screen;

import dev.dice.app.view.View;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Button;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Graphics;

/** How far the tables for a game have been built. */
final class ProgressScreen implements Screen {
    private static final int PERCENT = 100;

    private final Navigator navigator;
    private final View.Preparing view;

    ProgressScreen(Navigator navigator, View.Preparing view) {
        this.navigator = navigator;
        this.view = view;
    }

    @Override
    public void paint(Painter painter) {
        painter.title(view.title());
        Button.paintRow(painter, null,
                new Button(Key.MENU, view.offers().get(0).label()));
        Emblem.paint(painter, painter.free() - 2 * painter.buttonHeight());
        int percent = view.waiting().percent();
        painter.text(Colour.IVORY, view.waiting().what() + ": " + percent + "%",
                painter.take(painter.buttonHeight()), Graphics.HCENTER);
        Box bar = painter.take(painter.line()).inset(painter.line(), 0);
        painter.fill(Colour.PANEL, bar);
        painter.fill(Colour.GOLD, bar.part(0, bar.width() * percent / PERCENT));
    }

    @Override
    public void press(Key key) {
        if (key == Key.MENU) {
            navigator.act(view.offers().get(0).command());
        }
    }
}
