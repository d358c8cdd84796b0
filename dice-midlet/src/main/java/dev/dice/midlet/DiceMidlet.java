package dev.dice.midlet;

import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/**
 * The MIDlet. The optional attribute {@code Dice-Seed} in the descriptor fixes
 * the first game's seed.
 */
public final class DiceMidlet extends MIDlet {
    private PhoneCanvas canvas;

    /** Called by the phone. */
    public DiceMidlet() {
    }

    @Override
    protected void startApp() {
        // Also called again after every pause.
        if (canvas == null) {
            String seed = getAppProperty("Dice-Seed");
            canvas = new PhoneCanvas(seed == null ? System.currentTimeMillis()
                    : Long.parseLong(seed), this::exit);
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    @Override
    protected void pauseApp() {
        if (canvas != null) {
            canvas.hideNotify();
        }
    }

    @Override
    protected void destroyApp(boolean unconditional) {
        if (canvas != null) {
            canvas.close();
        }
    }

    private void exit() {
        destroyApp(true);
        notifyDestroyed();
    }
}
