package dev.dice.midlet.view;

import javax.microedition.lcdui.Graphics;

/**
 * A key's label, which is also a place to tap.
 *
 * @param key a digit or a soft key
 * @param label what it will do
 * @param enabled false if that would be refused
 */
public record Button(Key key, String label, boolean enabled) {
    /** Makes one that is enabled. */
    public Button(Key key, String label) {
        this(key, label, true);
    }

    /**
     * Draws a row at the bottom of the free space. The focus is the key whose
     * button is under the cursor, or null.
     */
    public static void paintRow(Painter painter, Key focus, Button... buttons) {
        Box row = painter.takeBottom(painter.buttonHeight());
        painter.fill(Colour.PANEL, row);
        int spare = row.width();
        for (Button button : buttons) {
            spare -= button.width(painter);
        }
        int x = 0;
        for (int i = 0; i < buttons.length; i++) {
            int width = i == buttons.length - 1 ? row.width() - x
                    : buttons[i].width(painter) + spare / buttons.length;
            buttons[i].paint(painter, row.part(x, width),
                    buttons[i].key == focus);
            x += width;
        }
    }

    private static int capWidth(Painter painter) {
        return painter.widthOf("#") + (painter.isRoomy() ? 2 * Painter.PAD : 1);
    }

    private int width(Painter painter) {
        return capWidth(painter) + 2 + painter.widthOf(label);
    }

    private void paint(Painter painter, Box place, boolean focused) {
        painter.taps().addKey(place, key);
        Box face = place.inset(1, 1);
        painter.tile(focused && enabled ? Colour.GOLD
                : focused ? Colour.FAINT : Colour.FELT, face);
        if (!enabled) {
            painter.tile(Colour.PANEL, face.inset(1, 1));
        }
        int cap = capWidth(painter);
        int width = Math.min(width(painter), face.width());
        Box content = new Box(face.centre() - width / 2,
                face.y() + (face.height() - painter.line()) / 2, width,
                painter.line());
        Colour ink =
                !enabled ? Colour.DIM : focused ? Colour.INK : Colour.IVORY;
        painter.tile(ink,
                content.part(0, cap).inset(0, painter.isRoomy() ? 0 : 1));
        painter.text(focused && enabled ? Colour.GOLD : Colour.INK,
                key == Key.ACTION ? "*"
                        : key == Key.MENU ? "#" : String.valueOf(key.digit()),
                content.part(0, cap), Graphics.HCENTER);
        painter.text(ink, label, content.part(cap + 2, width - cap - 2),
                Graphics.RIGHT);
    }
}
