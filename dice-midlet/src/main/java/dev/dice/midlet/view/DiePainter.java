package dev.dice.midlet.view;

import dev.dice.app.view.Pips;
import javax.microedition.lcdui.Graphics;

/** The looks that a die can have. */
public enum DiePainter {
    /** Ivory with dark pips. */
    LIGHT(Colour.IVORY, Colour.IVORY, Colour.INK),
    /** Dark with a light rim and pips. */
    DARK(Colour.IVORY, Colour.NAVY, Colour.IVORY),
    /** An outline on the felt. */
    FADED(Colour.DIM, Colour.FELT, Colour.FAINT),
    /** Red with a light rim and pips. */
    RED(Colour.IVORY, Colour.RED, Colour.IVORY);

    private static final int PIP_PARTS = 5;
    private static final int SPACING_PERCENT = 28;
    private static final int PERCENT = 100;

    private final Colour rim;
    private final Colour body;
    private final Colour ink;

    DiePainter(Colour rim, Colour body, Colour ink) {
        this.rim = rim;
        this.body = body;
        this.ink = ink;
    }

    /** Draws a face from 1 to 6 in a square. */
    public void pips(Painter painter, int face, Box square) {
        blank(painter, square);
        int size = square.width();
        int spacing = size * SPACING_PERCENT / PERCENT;
        for (int row = 0; row < Pips.GRID; row++) {
            for (int column = 0; column < Pips.GRID; column++) {
                if (Pips.at(face, row, column)) {
                    painter.dot(ink, square.centre() + (column - 1) * spacing,
                            square.y() + size / 2 + (row - 1) * spacing,
                            Math.max(2, size / PIP_PARTS));
                }
            }
        }
    }

    /** Draws a die that shows a number or a sign. */
    public void marked(Painter painter, String mark, Box square) {
        blank(painter, square);
        painter.text(ink, mark, square, Graphics.HCENTER);
    }

    private void blank(Painter painter, Box square) {
        painter.tile(rim, square);
        painter.tile(body, square.inset(1, 1));
    }
}
