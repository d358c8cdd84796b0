package dev.dice.midlet;

import dev.dice.core.text.Text;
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
            canvas = open(getAppProperty("Dice-Seed"));
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    private PhoneCanvas open(String fixedSeed) {
        long seed = System.currentTimeMillis();
        String notice = "";
        try {
            seed = fixedSeed == null ? seed : Long.parseLong(fixedSeed.trim());
        } catch (NumberFormatException e) {
            notice = "Dice-Seed must be a whole number, not "
                    + Text.quote(fixedSeed)
                    + ". The clock seeds the dice instead.";
        }
        return new PhoneCanvas(seed, notice, this::exit);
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
