package dev.dice.midlet.view;

import java.util.List;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/**
 * Draws one frame, in strips taken from the top and the bottom. Every size
 * follows from the canvas and its fonts.
 */
public final class Painter {
    /** The gap at edges and between things. */
    public static final int PAD = 3;

    /**
     * A canvas with fewer lines than this gets the small font, and no
     * padding.
     */
    private static final int ROOMY_LINES = 20;

    /** A button is this part of a roomy canvas's height, to suit a finger. */
    private static final int BUTTON_PARTS = 13;
    private static final int CORNER = 10;
    private static final int FULL_CIRCLE = 360;

    private final Graphics graphics;
    private final Box canvas;
    private final Taps taps;
    private final boolean roomy;
    private final Font plain;
    private final Font bold;
    private int top;
    private int bottom;

    /** Starts a frame with bare felt. */
    public Painter(Graphics graphics, Box canvas, Taps taps) {
        this.graphics = graphics;
        this.canvas = canvas;
        this.taps = taps;
        roomy = font(Font.STYLE_PLAIN, Font.SIZE_MEDIUM).getHeight()
                * ROOMY_LINES <= canvas.height();
        plain = font(Font.STYLE_PLAIN,
                roomy ? Font.SIZE_MEDIUM : Font.SIZE_SMALL);
        bold = font(Font.STYLE_BOLD, roomy ? Font.SIZE_LARGE : Font.SIZE_SMALL);
        bottom = canvas.height();
        fill(Colour.FELT, canvas);
    }

    private static Font font(int style, int size) {
        return Font.getFont(Font.FACE_SYSTEM, style, size);
    }

    /** Returns the frame's places to tap. */
    public Taps taps() {
        return taps;
    }

    /** Returns the whole canvas. */
    public Box canvas() {
        return canvas;
    }

    /** Tells whether the canvas has space to spare. */
    public boolean isRoomy() {
        return roomy;
    }

    /** Returns the height of a line of text. */
    public int line() {
        return plain.getHeight();
    }

    /** Returns the height of a button. */
    public int buttonHeight() {
        return Math.max(line() + 2, roomy ? canvas.height() / BUTTON_PARTS : 0);
    }

    /** Returns the height not yet taken. */
    public int free() {
        return bottom - top;
    }

    /** Takes a strip from the top of the free space. */
    public Box take(int rows) {
        top += rows;
        return new Box(0, top - rows, canvas.width(), rows);
    }

    /** Takes a strip from the bottom of the free space. */
    public Box takeBottom(int rows) {
        bottom -= rows;
        return new Box(0, bottom, canvas.width(), rows);
    }

    /** Fills a rectangle. */
    public void fill(Colour colour, Box box) {
        graphics.setColor(colour.rgb());
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    /** Fills a rectangle with round corners. */
    public void tile(Colour colour, Box box) {
        graphics.setColor(colour.rgb());
        int corner = Math.min(CORNER, box.height() / PAD);
        graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(),
                corner, corner);
    }

    /**
     * Fills a circle around a point, or a square where a circle would be too
     * small to come out round.
     */
    public void dot(Colour colour, int x, int y, int size) {
        graphics.setColor(colour.rgb());
        if (size <= PAD + 1) {
            graphics.fillRect(x - size / 2, y - size / 2, size, size);
        } else {
            graphics.fillArc(x - size / 2, y - size / 2, size, size, 0,
                    FULL_CIRCLE);
        }
    }

    /** Draws a line two pixels wide. */
    public void stroke(Colour colour, int fromX, int fromY, int toX, int toY) {
        graphics.setColor(colour.rgb());
        graphics.drawLine(fromX, fromY, toX, toY);
        graphics.drawLine(fromX + 1, fromY, toX + 1, toY);
    }

    /**
     * Draws an arrowhead in the middle of a box, pointing right (1) or left
     * (-1).
     */
    public void arrow(Colour colour, Box box, int direction) {
        int half = Math.max(2, line() / (PAD + 1));
        int base = box.centre() - direction * half / 2;
        int y = box.y() + box.height() / 2;
        graphics.setColor(colour.rgb());
        for (int i = 0; i <= half; i++) {
            graphics.drawLine(base + direction * i, y - half + i,
                    base + direction * i, y + half - i);
        }
    }

    /** Returns the width of plain text. */
    public int widthOf(String text) {
        return plain.stringWidth(text);
    }

    /**
     * Writes a line in a box, abbreviated if it must be. The side is
     * {@code Graphics.LEFT}, {@code HCENTER} or {@code RIGHT}.
     */
    public void text(Colour colour, String text, Box box, int side) {
        write(plain, colour, TextFit.abbreviate(plain, text, box.width()), box,
                side);
    }

    /** Writes a centred line, in bold where that fits. */
    public void headline(Colour colour, String text, Box box) {
        if (bold.stringWidth(text) <= box.width() - 2 * PAD
                && bold.getHeight() <= box.height()) {
            write(bold, colour, text, box, Graphics.HCENTER);
        } else {
            text(colour, text, box, Graphics.HCENTER);
        }
    }

    private void write(Font font, Colour colour, String text, Box box,
            int side) {
        graphics.setColor(colour.rgb());
        graphics.setFont(font);
        graphics.drawString(text,
                side == Graphics.LEFT ? box.x()
                        : side == Graphics.RIGHT ? box.right() : box.centre(),
                box.y() + (box.height() - font.getHeight()) / 2,
                Graphics.TOP | side);
    }

    /** Draws a title bar at the top. */
    public void title(String text) {
        Box bar = take(buttonHeight());
        fill(Colour.PANEL, bar);
        headline(Colour.GOLD, text, bar);
    }

    /** Breaks text into lines that fit the canvas. */
    public List<String> wrap(String text) {
        return TextFit.wrap(plain, text, canvas.width() - 2 * PAD);
    }
}
