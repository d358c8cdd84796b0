package dev.dice.midlet.view;

/** A rectangle of the canvas. */
public record Box(int x, int y, int width, int height) {
    /** Returns the x just past its right edge. */
    int right() {
        return x + width;
    }

    /** Returns the x of its middle. */
    public int centre() {
        return x + width / 2;
    }

    /** Returns it with a margin taken off each side. */
    public Box inset(int across, int down) {
        return new Box(x + across, y + down, width - 2 * across,
                height - 2 * down);
    }

    /**
     * Returns a part of it, of full height, by the distance from its left
     * edge.
     */
    public Box part(int from, int across) {
        return new Box(x + from, y, across, height);
    }

    boolean holds(int pointX, int pointY) {
        return pointX >= x && pointX < right() && pointY >= y
                && pointY < y + height;
    }
}
