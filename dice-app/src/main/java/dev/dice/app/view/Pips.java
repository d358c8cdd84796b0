package dev.dice.app.view;

import dev.dice.core.Dice;

/** Where an ordinary die has its pips, on a grid of three by three. */
public final class Pips {
    /** The rows, and the columns, of the grid. */
    public static final int GRID = 3;

    /** What a view gives as the face of a joker, which has no pips. */
    public static final int JOKER = 7;

    private static final String[] FACES = {"....o....", "..o...o..",
            "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};

    private Pips() {
    }

    /** Returns what an ordinary die shows: its face, or {@link #JOKER}. */
    public static int shown(Dice dice, int position) {
        return dice.isJoker(position) ? JOKER : dice.face(position);
    }

    /** Writes what {@link #shown} gives, as a roll is written. */
    public static String written(int shown) {
        return shown == JOKER ? Dice.JOKER : String.valueOf(shown);
    }

    /** Tells whether a face from 1 to 6 has a pip in a cell. */
    public static boolean at(int face, int row, int column) {
        return face != JOKER
                && FACES[face - 1].charAt(row * GRID + column) == 'o';
    }
}
