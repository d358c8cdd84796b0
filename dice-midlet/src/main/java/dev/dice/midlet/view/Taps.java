package dev.dice.midlet.view;

import java.util.ArrayList;
import java.util.List;

/**
 * What a tap does on each part of a frame. Whatever draws a control also notes
 * it here, so the two cannot disagree.
 */
public final class Taps {
    private final List<Box> places = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();
    private final Keypad keypad;

    /** Takes keys. */
    public interface Keypad {
        /** Acts on one. */
        void press(Key key);
    }

    /** Takes where the taps that stand for keys go. */
    public Taps(Keypad keypad) {
        this.keypad = keypad;
    }

    /** Gives a place something to do, in front of any noted before. */
    public void add(Box place, Runnable action) {
        places.add(place);
        actions.add(action);
    }

    /** Makes a place stand for a key. */
    public void addKey(Box place, Key key) {
        add(place, () -> keypad.press(key));
    }

    /** Does whatever belongs to a point. */
    public void tap(int x, int y) {
        for (int i = places.size() - 1; i >= 0; i--) {
            if (places.get(i).holds(x, y)) {
                actions.get(i).run();
                return;
            }
        }
    }
}
