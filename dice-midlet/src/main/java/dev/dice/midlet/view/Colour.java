package dev.dice.midlet.view;

/** The palette: ivory dice on green felt. */
public enum Colour {
    /** The table. */
    FELT(0x1b5e3f),

    /** Bars and panels. */
    PANEL(0x10382a),

    /** Dice, and ordinary text. */
    IVORY(0xfdf8ec),

    /** Captions. */
    FAINT(0xa9cdb9),

    /** What is past, or cannot be used. */
    DIM(0x7fae96),
    /** The cursor, and good news. */
    GOLD(0xffcf4a),

    /** Pips, and text on gold. */
    INK(0x1c1c1c),

    /** Dice selected to reroll. */
    NAVY(0x1f3f7a),

    /** The ground under bad news. */
    RED(0xb3261a);

    private final int rgb;

    Colour(int rgb) {
        this.rgb = rgb;
    }

    int rgb() {
        return rgb;
    }
}
