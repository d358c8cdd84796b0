package dev.dice.midlet.screen;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/** The keys and the rules in force, a page at a time. */
final class HelpScreen implements Screen {
    private static final String GREED_KEYS =
            "Dark, raised dice are selected to reroll; the light ones are your "
                    + "keep. Keys 1 to 6, or the arrows and fire, select a "
                    + "die. * rolls, 0 banks and 9 gives a hint.";
    private static final String NEW_DICE_KEYS =
            "Type a number, or change it with the arrows. * or fire picks it.";

    private final List<String> paragraphs = new ArrayList<>();
    private final Runnable back;
    private List<String> lines;
    private int wrappedFor;
    private int page;
    private int pages = Integer.MAX_VALUE;

    HelpScreen(Rules<?, ?> rules, Runnable back) {
        this.back = back;
        paragraphs.add(rules.game() == Game.GREED ? GREED_KEYS : NEW_DICE_KEYS);
        paragraphs.add(
                "# opens the menu. Any other key skips a computer's turn.");
        for (String paragraph : rules.explain()) {
            paragraphs.add(paragraph);
        }
    }

    @Override
    public void paint(Painter painter) {
        if (wrappedFor != painter.width()) {
            wrappedFor = painter.width();
            lines = new ArrayList<>();
            for (String paragraph : paragraphs) {
                if (!lines.isEmpty()) {
                    lines.add("");
                }
                for (String line : painter.wrap(paragraph)) {
                    lines.add(line);
                }
            }
        }
        painter.softKeys("Next", "Back");
        int perPage = Math.max(1, (painter.free() - painter.bar() - Painter.PAD)
                / painter.line());
        pages = (lines.size() + perPage - 1) / perPage;
        page %= pages;
        painter.title("Help " + (page + 1) + "/" + pages);
        painter.take(Painter.PAD);
        for (int i = page * perPage;
                i < Math.min(lines.size(), (page + 1) * perPage); i++) {
            painter.text(Colour.IVORY, lines.get(i), Painter.PAD,
                    painter.take(painter.line()), Graphics.LEFT);
        }
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        page = Math.max(0,
                page + (key.confirms() ? 1 : key.down() + key.across()))
                % pages;
        if (key == Key.MENU) {
            back.run();
        }
    }
}
