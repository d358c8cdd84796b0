package dev.dice.midlet.view;

import dev.dice.ai.internal.Pips;
import javax.microedition.lcdui.Graphics;

/** Draws a die: with pips up to six, otherwise with its number. */
public final class DiePainter {
    private static final int PIP_PARTS = 5;
    private static final int SPACING_PARTS = 4;

    private DiePainter() {
    }

    /**
     * Draws an ivory die with dark pips or, inverted, a dark die with a light
     * rim and pips.
     */
    public static void pips(Painter painter, int face, int x, int y, int size,
            boolean inverted) {
        body(painter, x, y, size, inverted);
        int spacing =
                size / SPACING_PARTS + (size > 2 * painter.line() ? 1 : 0);
        for (int row = 0; row < Pips.GRID; row++) {
            for (int column = 0; column < Pips.GRID; column++) {
                if (Pips.at(face, row, column)) {
                    painter.dot(inverted ? Colour.IVORY : Colour.INK,
                            x + size / 2 + (column - 1) * spacing,
                            y + size / 2 + (row - 1) * spacing,
                            Math.max(Pips.GRID, size / PIP_PARTS));
                }
            }
        }
    }

    /** Draws a die that shows its number. */
    public static void numeral(Painter painter, int face, int x, int y,
            int size, boolean inverted) {
        body(painter, x, y, size, inverted);
        painter.text(inverted ? Colour.IVORY : Colour.INK, String.valueOf(face),
                x + size / 2, y + (size - painter.line()) / 2,
                Graphics.HCENTER);
    }

    private static void body(Painter painter, int x, int y, int size,
            boolean inverted) {
        painter.tile(Colour.IVORY, x, y, size, size);
        if (inverted) {
            painter.tile(Colour.NAVY, x + 1, y + 1, size - 2, size - 2);
        }
    }
}
