package dev.dice.app.view;

/** Where an ordinary die has its pips, on a grid of three by three. */
public final class Pips {
    /** The rows, and the columns, of the grid. */
    public static final int GRID = 3;

    private static final String[] FACES = {"....o....", "..o...o..",
            "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};

    private Pips() {
    }

    /** Tells whether a face from 1 to 6 has a pip in a cell. */
    public static boolean at(int face, int row, int column) {
        return FACES[face - 1].charAt(row * GRID + column) == 'o';
    }
}
