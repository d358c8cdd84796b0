package dev.dice.midlet;

import dev.dice.midlet.screen.App;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.KeyCodes;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** The one canvas: passes keys, taps, painting and interruptions to the app. */
final class PhoneCanvas extends Canvas {
    private final App app;
    private final Runnable exit;

    PhoneCanvas(long seed, String notice, Runnable exit) {
        this.exit = exit;
        app = new App(seed, this::repaint);
        app.start(notice);
        setFullScreenMode(true);
    }

    @Override
    protected void paint(Graphics graphics) {
        app.paint(graphics, getWidth(), getHeight());
    }

    @Override
    protected void sizeChanged(int width, int height) {
        repaint();
    }

    @Override
    protected void keyPressed(int code) {
        app.press(keyOf(code));
        afterInput();
    }

    /** Only arrows repeat: a held key must not roll twice. */
    @Override
    protected void keyRepeated(int code) {
        Key key = keyOf(code);
        if (key.across() != 0 || key.down() != 0) {
            keyPressed(code);
        }
    }

    @Override
    protected void pointerPressed(int x, int y) {
        app.tap(x, y);
        afterInput();
    }

    private void afterInput() {
        if (app.isClosed()) {
            exit.run();
        } else {
            repaint();
        }
    }

    private Key keyOf(int code) {
        int gameAction;
        try {
            gameAction = getGameAction(code);
        } catch (IllegalArgumentException e) {
            // Some handsets refuse the codes of their own soft keys.
            gameAction = 0;
        }
        return KeyCodes.key(code, gameAction);
    }

    @Override
    protected void hideNotify() {
        app.interrupt();
        repaint();
    }

    void close() {
        app.close();
    }
}
