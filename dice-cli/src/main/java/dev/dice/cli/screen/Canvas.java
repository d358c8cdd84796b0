package dev.dice.cli.screen;

import dev.dice.app.text.Wrap;
import dev.dice.app.view.Line;
import dev.dice.cli.screen.Look.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * The room for a page, and the ways to fill it that never cut a line.
 *
 * @param look the colours and characters
 * @param width the columns to draw in
 * @param rows the window's rows
 */
record Canvas(Look look, int width, int rows) {
    /** A paragraph, wrapped within the margin. */
    List<AttributedString> text(Ink ink, String paragraph) {
        return Wrap.lines(paragraph, Math.max(1, width - 1)).stream()
                .map(line -> look.text(ink, " " + line)).toList();
    }

    List<AttributedString> text(Line line) {
        return text(Ink.of(line.tone()), line.text());
    }

    /** What the keys do, broken only between keys. */
    List<AttributedString> keys(List<String> keys) {
        return Wrap.phrases(keys, "   ", Math.max(1, width - 1)).stream()
                .map(line -> look.text(Ink.KEYS, " " + line)).toList();
    }

    /** The rows left between the title and some lines of keys. */
    int room(List<AttributedString> keys) {
        return rows - 1 - keys.size();
    }

    /** A title at the top, keys at the bottom, and a body between. */
    List<AttributedString> page(String title, List<AttributedString> body,
            List<AttributedString> keys) {
        List<AttributedString> lines =
                new ArrayList<>(List.of(look.text(Ink.STRONG, " " + title)));
        body.stream().limit(Math.max(0, room(keys))).forEach(lines::add);
        while (lines.size() < rows - keys.size()) {
            lines.add(AttributedString.EMPTY);
        }
        lines.addAll(keys);
        return lines;
    }
}
