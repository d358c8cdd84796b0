package dev.dice.midlet.screen;

import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.DiePainter;
import dev.dice.midlet.view.Painter;

/** Three dice, to fill the space above some words. */
final class Emblem {
    private static final int[] FACES = {1, 5, 6};

    private Emblem() {
    }

    /**
     * Takes most of a spare height, and leaves the rest as a margin below the
     * words.
     */
    static void paint(Painter painter, int spare) {
        int width = painter.canvas().width();
        int size = Math.min(width / (FACES.length + 1), spare / 2);
        if (size < painter.line()) {
            painter.take(Math.max(0, spare / 2));
            return;
        }
        int gap = (spare - size) / FACES.length;
        int y = painter.take(size + 2 * gap).y() + gap;
        int pitch = size + 2 * Painter.PAD;
        for (int i = 0; i < FACES.length; i++) {
            (i == FACES.length - 1 ? DiePainter.DARK : DiePainter.LIGHT).pips(
                    painter, FACES[i],
                    new Box((width - size) / 2 + (i - 1) * pitch, y, size,
                            size));
        }
    }
}
