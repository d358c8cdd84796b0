package dev.dice.midlet.view;

import javax.microedition.lcdui.Canvas;

/**
 * Reads handsets' key codes. MIDP gives the soft keys none, and one maker's
 * soft key is another's arrow.
 */
public final class KeyCodes {
    /** Nokia's and most others', Motorola's two, and Siemens'. */
    private static final int[] LEFT_SOFT_KEYS = {-6, -21, 21, -1};
    private static final int[] RIGHT_SOFT_KEYS = {-7, -22, 22, -4};

    private KeyCodes() {
    }

    /**
     * Returns the key for a code, given the game action that the handset
     * reports for it.
     */
    public static Key key(int code, int gameAction) {
        // Digits first: handsets also report 2, 4, 5, 6 and 8 as arrows and
        // fire.
        if (code >= Canvas.KEY_NUM0 && code <= Canvas.KEY_NUM9) {
            return Key.ofDigit(code - Canvas.KEY_NUM0);
        } else if (code == Canvas.KEY_STAR || code == Canvas.KEY_POUND) {
            return code == Canvas.KEY_STAR ? Key.ACTION : Key.MENU;
        }
        return switch (gameAction) {
            case Canvas.UP -> Key.UP;
            case Canvas.DOWN -> Key.DOWN;
            case Canvas.LEFT -> Key.LEFT;
            case Canvas.RIGHT -> Key.RIGHT;
            default -> softKeyOr(code,
                    gameAction == Canvas.FIRE ? Key.FIRE : Key.OTHER);
        };
    }

    private static Key softKeyOr(int code, Key otherwise) {
        for (int maker = 0; maker < LEFT_SOFT_KEYS.length; maker++) {
            if (code == LEFT_SOFT_KEYS[maker]) {
                return Key.ACTION;
            } else if (code == RIGHT_SOFT_KEYS[maker]) {
                return Key.MENU;
            }
        }
        return otherwise;
    }
}
