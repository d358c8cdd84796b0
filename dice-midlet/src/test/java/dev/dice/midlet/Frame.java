package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.microemu.device.j2se.J2SEDisplayGraphics;
import org.microemu.device.j2se.J2SEMutableImage;

/**
 * One painted frame: its picture, and each text with the place it was
 * drawn.
 */
final class Frame extends J2SEDisplayGraphics {
    private final BufferedImage picture;
    private final List<String> texts = new ArrayList<>();
    private final List<Rectangle> places = new ArrayList<>();
    private boolean failing;

    private Frame(J2SEMutableImage image) {
        super(clipped(image), image);
        picture = (BufferedImage) image.getImage();
    }

    static Frame blank(int width, int height) {
        return new Frame(new J2SEMutableImage(width, height));
    }

    private static Graphics2D clipped(J2SEMutableImage image) {
        Graphics2D graphics = (Graphics2D) image.getImage().getGraphics();
        graphics.setClip(0, 0, image.getWidth(), image.getHeight());
        return graphics;
    }

    @Override
    public void drawString(String text, int x, int y, int anchor) {
        if (failing) {
            failing = false;
            throw new OutOfMemoryError();
        } else if (text.isEmpty()) {
            return;
        }
        super.drawString(text, x, y, anchor);
        int width = getFont().stringWidth(text);
        int left = (anchor & RIGHT) != 0 ? x - width
                : (anchor & HCENTER) != 0 ? x - width / 2 : x;
        texts.add(text);
        places.add(new Rectangle(left, y, width, getFont().getHeight()));
    }

    BufferedImage picture() {
        return picture;
    }

    /** Fails if a text leaves the canvas or touches another. */
    void checkLayout() {
        Rectangle canvas =
                new Rectangle(picture.getWidth(), picture.getHeight());
        for (int i = 0; i < places.size(); i++) {
            assertTrue(canvas.contains(places.get(i)),
                    texts.get(i) + " is clipped in " + this);
            for (int j = 0; j < i; j++) {
                assertFalse(places.get(i).intersects(places.get(j)),
                        texts.get(i) + " overlaps " + texts.get(j) + " in "
                                + this);
            }
        }
    }

    /** Makes the next text run out of memory. */
    void failOnce() {
        failing = true;
    }

    Rectangle placeOf(String text) {
        assertTrue(texts.contains(text), text + " is not in " + this);
        return places.get(texts.indexOf(text));
    }

    /** Returns every text, in the order drawn. */
    String text() {
        return String.join(" ", texts);
    }

    boolean shows(String text) {
        return text().contains(text);
    }

    @Override
    public String toString() {
        return String.join("|", texts);
    }
}
