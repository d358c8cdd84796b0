package dev.dice.cli.screen;

import dev.dice.app.view.Pips;
import dev.dice.cli.screen.Look.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Draws ordinary dice with pips, side by side. */
final class DiceArt {
    /** The rows of a die. */
    static final int HEIGHT = Pips.GRID + 2;

    /** The columns of a die, with the space after it. */
    static final int PITCH = 10;

    /**
     * One die, or a gap of half its width if the face is 0.
     *
     * @param marked whether it has the double frame that tells it apart without
     * colour
     * @param name that of a loaded die, whose start goes into the frame
     */
    record Cell(int face, Ink ink, boolean marked, String caption,
            String name) {
        static final Cell GAP = new Cell(0, Ink.PLAIN, false, "");

        Cell(int face, Ink ink, boolean marked, String caption) {
            this(face, ink, marked, caption, "");
        }
    }

    private DiceArt() {
    }

    /** Returns the dice, and a line of captions under them. */
    static List<AttributedString> row(Look look, List<Cell> cells) {
        List<AttributedString> lines = new ArrayList<>();
        for (int line = 0; line <= HEIGHT; line++) {
            AttributedStringBuilder text =
                    new AttributedStringBuilder().append(' ');
            for (Cell cell : cells) {
                String part = cell.face() == 0 ? "" : slice(look, cell, line);
                int width = cell.face() == 0 ? PITCH / 2 : PITCH;
                text.append(look.text(cell.ink(), Look.fit(part, width)));
            }
            lines.add(text.toAttributedString());
        }
        return lines;
    }

    /**
     * No line is light, because JLine sends those in the VT100 character
     * set.
     */
    private static String slice(Look look, Cell cell, int line) {
        if (line == HEIGHT) {
            int margin = (PITCH - 1 - cell.caption().length()) / 2;
            return " ".repeat(margin) + cell.caption();
        }
        if (line == 0) {
            String top = cell.marked() ? look.glyph("╔═══════╗", "#########")
                    : look.glyph("┏━━━━━━━┓", ".-------.");
            int letters = Math.min(cell.name().length(), top.length() - 2);
            return top.charAt(0) + cell.name().substring(0, letters)
                    + top.substring(1 + letters);
        }
        if (line == HEIGHT - 1) {
            return cell.marked() ? look.glyph("╚═══════╝", "#########")
                    : look.glyph("┗━━━━━━━┛", "'-------'");
        }
        String side =
                cell.marked() ? look.glyph("║", "#") : look.glyph("┃", "|");
        if (cell.face() == Pips.JOKER && line == HEIGHT / 2) {
            return side + " JOKER " + side;
        }
        StringBuilder text = new StringBuilder(side).append(' ');
        for (int column = 0; column < Pips.GRID; column++) {
            text.append(Pips.at(cell.face(), line - 1, column)
                    ? look.glyph("● ", "O ") : "  ");
        }
        return text.append(side).toString();
    }
}
