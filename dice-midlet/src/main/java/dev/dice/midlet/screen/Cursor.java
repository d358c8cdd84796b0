package dev.dice.midlet.screen;

import dev.dice.midlet.view.Key;

/**
 * A place among the table's dice and buttons, which are numbered in reading
 * order: the dice, a row of buttons, and the main button below.
 */
final class Cursor {
    private final int dice;
    private final int last;
    private int place;

    /** Starts on a button, counted back from the main one. */
    Cursor(int dice, int buttons, int beforeMain) {
        this.dice = dice;
        last = dice + buttons - 1;
        place = last - beforeMain;
    }

    /** Returns the die's position, or -1 on a button. */
    int die() {
        return place < dice ? place : -1;
    }

    /**
     * Returns 0 for the main button, 1 and up along the row, or -1 on a
     * die.
     */
    int button() {
        return place < dice ? -1 : place == last ? 0 : place - dice + 1;
    }

    /** Follows an arrow, going round at the ends. */
    void move(Key key, int columns) {
        int lastDieRow = Math.max(0, dice - 1) / columns * columns;
        if (key == Key.DOWN) {
            place = place == last ? 0
                    : place >= dice ? last : place >= lastDieRow ? dice
                            : Math.min(dice - 1, place + columns);
        } else if (key == Key.UP) {
            place = place == last ? dice : place >= dice && dice > 0
                    ? lastDieRow : place >= columns ? place - columns : last;
        } else {
            place = (place + key.across() + last + 1) % (last + 1);
        }
    }
}
