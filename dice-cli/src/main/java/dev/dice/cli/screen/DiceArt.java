package dev.dice.cli.screen;

import dev.dice.ai.internal.Pips;
import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Draws ordinary dice with pips, in labelled groups side by side. */
final class DiceArt {
    static final int HEIGHT = Pips.GRID + 2;

    /** The most dice that fit in a row. */
    static final int MAX_DICE = 6;

    private static final int DIE_WIDTH = 10;
    private static final int GAP = 3;

    /** Dice under one label, with the key for each beneath it. */
    record Group(Tone tone, String label, Dice dice, List<String> keys) {
    }

    private DiceArt() {
    }

    /** Returns a line of labels, the dice, and a line of keys. */
    static List<AttributedString> row(Look look, List<Group> groups) {
        List<AttributedString> lines = new ArrayList<>();
        for (int line = -1; line <= HEIGHT; line++) {
            AttributedStringBuilder text =
                    new AttributedStringBuilder().append(' ');
            for (Group group : groups) {
                int width = Math.max(group.dice().size() * DIE_WIDTH,
                        group.label().length()) + GAP;
                text.append(
                        look.text(group.tone(),
                                Look.fit(
                                        line < 0 ? group.label()
                                                : slice(look, group, line),
                                        width)));
            }
            lines.add(text.toAttributedString());
        }
        return lines;
    }

    private static String slice(Look look, Group group, int line) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < group.dice().size(); i++) {
            String key = i < group.keys().size()
                    ? "   [" + group.keys().get(i) + "]" : "";
            text.append(Look.fit(
                    line == HEIGHT ? key
                            : slice(look, group.dice().face(i), line),
                    DIE_WIDTH));
        }
        return text.toString();
    }

    /**
     * The lines are heavy because JLine sends the light ones in the VT100
     * character set.
     */
    private static String slice(Look look, int face, int line) {
        if (line == 0) {
            return look.glyph("┏━━━━━━━┓", ".-------.");
        }
        if (line == HEIGHT - 1) {
            return look.glyph("┗━━━━━━━┛", "'-------'");
        }
        StringBuilder text = new StringBuilder(look.glyph("┃ ", "| "));
        for (int column = 0; column < Pips.GRID; column++) {
            text.append(Pips.at(face, line - 1, column) ? look.glyph("● ", "O ")
                    : "  ");
        }
        return text.append(look.glyph("┃", "|")).toString();
    }
}
