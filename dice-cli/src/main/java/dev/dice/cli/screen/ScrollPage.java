package dev.dice.cli.screen;

import dev.dice.app.text.Columns;
import dev.dice.app.text.Wrap;
import dev.dice.cli.screen.Look.Ink;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Lines that scroll if they do not fit: the rules, or a review. */
final class ScrollPage {
    private final String title;
    private final IntFunction<List<String>> linesWithin;
    private int top;
    private int shown = 1;

    /** Takes the way to get the lines for a width. */
    ScrollPage(String title, IntFunction<List<String>> linesWithin) {
        this.title = title;
        this.linesWithin = linesWithin;
    }

    /** Scrolls, or returns false for a key that closes the page. */
    boolean press(Key key) {
        int page = Math.max(1, shown - 1);
        int step = key.is(Key.Kind.UP) ? -1
                : key.is(Key.Kind.DOWN) ? 1 : key.is(Key.Kind.PAGE_UP) ? -page
                        : key.is(' ') || key.is(Key.Kind.PAGE_DOWN) ? page : 0;
        top += step;
        return step != 0;
    }

    List<AttributedString> draw(Canvas canvas) {
        List<AttributedString> keys = canvas.keys(List.of("Up/Down scroll",
                "Space next page", "Esc back", Shortcut.QUIT));
        int width = canvas.width() - 1;
        List<String> lines = linesWithin.apply(width).stream()
                .flatMap(line -> Columns.of(line) <= width ? Stream.of(line)
                        : Wrap.lines(line, width).stream())
                .toList();
        shown = Math.max(1, canvas.room(keys) - 1);
        top = Math.max(0, Math.min(top, lines.size() - shown));
        List<AttributedString> body = lines.stream().skip(top).limit(shown)
                .map(line -> new AttributedString(" " + line))
                .collect(Collectors.toList());
        if (top + shown < lines.size()) {
            body.add(canvas.look().text(Ink.NOTABLE, " (more)"));
        }
        return canvas.page(title, body, keys);
    }
}
