package dev.dice.midlet.screen;

import dev.dice.core.GameState;
import dev.dice.core.Listener;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;

/** The part of the table that differs between the games. */
interface Board<S extends GameState<S, M>, M> extends Listener<S, M> {
    /**
     * Draws the dice, leaving a reserved height of the free space for words.
     */
    void paint(Painter painter, S state, boolean choosing, int reserved);

    /** Draws the buttons at the bottom while a person chooses. */
    void paintButtons(Painter painter, S state);

    /** Returns the label of the left soft key while a person chooses. */
    String action(S state);

    /** Returns what the choice so far is worth, or why it is not allowed. */
    String verdict(S state);

    /**
     * Takes a key while a person chooses, and returns their move, or null until
     * they make one.
     */
    M press(S state, Key key);
}
