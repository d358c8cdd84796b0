package dev.dice.midlet;

import dev.dice.midlet.screen.App;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** The one canvas: passes keys, painting and interruptions to the app. */
final class PhoneCanvas extends Canvas {
    /** Common, but not in MIDP; so * and # do the same. */
    private static final int LEFT_SOFT_KEY = -6;
    private static final int RIGHT_SOFT_KEY = -7;

    private final App app;
    private final Runnable exit;

    PhoneCanvas(long seed, Runnable exit) {
        this.exit = exit;
        app = new App(seed, this::repaint);
        setFullScreenMode(true);
    }

    @Override
    protected void paint(Graphics graphics) {
        app.paint(new Painter(graphics, getWidth(), getHeight()));
    }

    @Override
    protected void keyPressed(int code) {
        app.press(keyOf(code));
        if (app.isClosed()) {
            exit.run();
        } else {
            repaint();
        }
    }

    /** Only arrows repeat: a held key must not roll twice. */
    @Override
    protected void keyRepeated(int code) {
        Key key = keyOf(code);
        if (key.across() != 0 || key.down() != 0) {
            keyPressed(code);
        }
    }

    private Key keyOf(int code) {
        // Digits first: handsets also report 2, 4, 5, 6 and 8 as arrows and
        // fire.
        if (code >= KEY_NUM0 && code <= KEY_NUM9) {
            return Key.ofDigit(code - KEY_NUM0);
        }
        if (code == KEY_STAR || code == LEFT_SOFT_KEY) {
            return Key.ACTION;
        }
        if (code == KEY_POUND || code == RIGHT_SOFT_KEY) {
            return Key.MENU;
        }
        try {
            return switch (getGameAction(code)) {
            case UP -> Key.UP;
            case DOWN -> Key.DOWN;
            case LEFT -> Key.LEFT;
            case RIGHT -> Key.RIGHT;
            case FIRE -> Key.FIRE;
            default -> Key.OTHER;
            };
        } catch (IllegalArgumentException e) {
            return Key.OTHER;
        }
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
