package dev.dice.cli.screen;

import dev.dice.cli.io.Wrap;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** The keys and the rules in force, scrolling if they do not fit. */
final class HelpPage {
    private final Screen screen;
    private final List<String> paragraphs;
    private int top;

    private HelpPage(Screen screen, List<String> paragraphs) {
        this.screen = screen;
        this.paragraphs = paragraphs;
    }

    static void show(Screen screen, List<String> keys, Rules<?, ?> rules) {
        List<String> paragraphs = new ArrayList<>(keys);
        paragraphs.add(" ");
        paragraphs.addAll(rules.explain());
        new HelpPage(screen, paragraphs).run(rules.game().title() + ": help");
    }

    private void run(String title) {
        Page page = new Page(title, this::body,
                "Up/Down scroll   Space next page   any other key: back   Q "
                        + "quit");
        while (true) {
            Key key = screen.ask(page);
            if (!key.is(Key.Kind.UP) && !key.is(Key.Kind.DOWN)
                    && !key.is(' ')) {
                return;
            }
            top += key.is(Key.Kind.UP) ? -1
                    : key.is(' ') ? screen.bodyRows() - 2 : 1;
        }
    }

    private List<AttributedString> body() {
        List<AttributedString> lines = paragraphs.stream()
                .flatMap(text -> Wrap.lines(text, screen.width() - 1).stream())
                .map(line -> new AttributedString(" " + line)).toList();
        int shown = screen.bodyRows() - 1;
        top = Math.max(0, Math.min(top, lines.size() - shown));
        List<AttributedString> body = new ArrayList<>(
                lines.subList(top, Math.min(lines.size(), top + shown)));
        if (top + shown < lines.size()) {
            body.add(screen.look().text(Look.Tone.NOTABLE, " (more)"));
        }
        return body;
    }
}
