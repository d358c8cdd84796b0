package dev.dice.midlet.view;

import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/**
 * Draws one frame from the top down. Every size follows from the canvas and its
 * fonts.
 */
public final class Painter {
    /** The gap at edges and between things. */
    public static final int PAD = 3;

    /** A canvas with fewer lines than this gets the small font. */
    private static final int ROOMY_LINES = 20;
    private static final int CORNER = 8;
    private static final int FULL_CIRCLE = 360;

    private final Graphics graphics;
    private final int width;
    private final int height;
    private final Font plain;
    private final Font bold;
    private int top;
    private int bottom;

    /** Starts a frame with bare felt. */
    public Painter(Graphics graphics, int width, int height) {
        this.graphics = graphics;
        this.width = width;
        this.height = height;
        int size = font(Font.STYLE_PLAIN, Font.SIZE_MEDIUM).getHeight()
                * ROOMY_LINES <= height ? Font.SIZE_MEDIUM : Font.SIZE_SMALL;
        plain = font(Font.STYLE_PLAIN, size);
        bold = font(Font.STYLE_BOLD, size);
        bottom = height;
        fill(Colour.FELT, 0, 0, width, height);
    }

    private static Font font(int style, int size) {
        return Font.getFont(Font.FACE_SYSTEM, style, size);
    }

    /** Returns the canvas's width. */
    public int width() {
        return width;
    }

    /** Returns the height of a line of text. */
    public int line() {
        return plain.getHeight();
    }

    /** Returns the height of a bar or button. */
    public int bar() {
        return line() + PAD + 1;
    }

    /** Returns the height not yet taken. */
    public int free() {
        return bottom - top;
    }

    /** Takes a strip from the top of the free space, and returns its y. */
    public int take(int rows) {
        top += rows;
        return top - rows;
    }

    /** Takes a strip from the bottom of the free space, and returns its y. */
    public int takeBottom(int rows) {
        bottom -= rows;
        return bottom;
    }

    /** Fills a rectangle. */
    public void fill(Colour colour, int x, int y, int across, int down) {
        graphics.setColor(colour.rgb());
        graphics.fillRect(x, y, across, down);
    }

    /** Fills a rectangle with round corners. */
    public void tile(Colour colour, int x, int y, int across, int down) {
        graphics.setColor(colour.rgb());
        int corner = Math.min(CORNER, down / PAD);
        graphics.fillRoundRect(x, y, across, down, corner, corner);
    }

    /** Fills a circle around a point. */
    public void dot(Colour colour, int x, int y, int size) {
        graphics.setColor(colour.rgb());
        graphics.fillArc(x - size / 2, y - size / 2, size, size, 0,
                FULL_CIRCLE);
    }

    /** Returns the width of plain text. */
    public int widthOf(String text) {
        return plain.stringWidth(text);
    }

    /**
     * Writes plain text; the side is {@code Graphics.LEFT}, {@code HCENTER} or
     * {@code RIGHT}.
     */
    public void text(Colour colour, String text, int x, int y, int side) {
        write(plain, colour, text, x, y, side);
    }

    /** Writes a centred line, in bold where that fits. */
    public void headline(Colour colour, String text, int y) {
        write(bold.stringWidth(text) <= width - 2 * PAD ? bold : plain, colour,
                text, width / 2, y, Graphics.HCENTER);
    }

    private void write(Font font, Colour colour, String text, int x, int y,
            int side) {
        graphics.setColor(colour.rgb());
        graphics.setFont(font);
        graphics.drawString(text, x, y, Graphics.TOP | side);
    }

    /** Draws a title bar at the top. */
    public void title(String text) {
        int y = take(bar());
        fill(Colour.PANEL, 0, y, width, bar());
        headline(Colour.GOLD, text, y + 2);
    }

    /** Labels the two soft keys, each with the key that does the same. */
    public void softKeys(String action, String menu) {
        int y = takeBottom(line() + 2);
        fill(Colour.PANEL, 0, y, width, height - y);
        if (action.length() > 0) {
            text(Colour.IVORY, "* " + action, PAD, y + 1, Graphics.LEFT);
        }
        text(Colour.IVORY, menu + " #", width - PAD, y + 1, Graphics.RIGHT);
    }

    /** Draws a button, gold under the cursor. */
    public void button(String label, int x, int y, int across,
            boolean focused) {
        tile(focused ? Colour.GOLD : Colour.PANEL, x, y, across, bar());
        write(focused && bold.stringWidth(label) < across ? bold : plain,
                focused ? Colour.INK : Colour.IVORY, label, x + across / 2,
                y + 2, Graphics.HCENTER);
    }

    /** Breaks text into lines that fit the canvas. */
    public List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = start + 1;
            while (end < text.length()
                    && plain.substringWidth(text, start, end + 1 - start)
                            <= width - 2 * PAD) {
                end++;
            }
            int space = end == text.length() ? end : text.lastIndexOf(' ', end);
            if (space > start) {
                end = space;
            }
            lines.add(text.substring(start, end));
            start = end < text.length() && text.charAt(end) == ' ' ? end + 1
                    : end;
        }
        return lines;
    }

    /**
     * Writes centred text on a coloured ground, from the top of the free space.
     */
    public void paragraph(Colour ground, Colour colour, String text) {
        for (String each : wrap(text)) {
            if (free() < line()) {
                return;
            }
            int y = take(line());
            fill(ground, 0, y, width, line());
            text(colour, each, width / 2, y, Graphics.HCENTER);
        }
    }
}
