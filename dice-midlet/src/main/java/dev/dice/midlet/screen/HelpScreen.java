package dev.dice.midlet.screen;

import dev.dice.app.help.RuleHelp;
import dev.dice.app.help.ScoringTable;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Button;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/** What scores, the rules in force and the keys, a page at a time. */
final class HelpScreen implements Screen {
    private static final String[] GREED_KEYS = {
            "Light dice are kept, and dark ones roll again. The best keep "
                    + "is chosen for you at first.",
            "1 to 6 keep a die that shows that face; press again for another. "
                    + "The arrows and fire, or a tap, change any die.",
            "* rolls, 0 banks the dice shown as kept, and 9 gives a hint."};
    private static final String[] NEW_DICE_KEYS = {
            "Type a number, or change it with the arrows. * or fire picks it."};
    private static final String COMMON_KEYS =
            "# opens the menu. Any other key skips a computer's turn.";

    private final Rules<?, ?> rules;
    private final Runnable back;
    private List<Row> rows;
    private Box wrappedFor;
    private int page;
    private int pages = Integer.MAX_VALUE;

    /** A line, with any points at its right. */
    private record Row(Colour colour, String text, String points) {
    }

    HelpScreen(Rules<?, ?> rules, Runnable back) {
        this.rules = rules;
        this.back = back;
    }

    private void layOut(Painter painter) {
        rows = new ArrayList<>();
        List<ScoringTable.Row> scoring = RuleHelp.scoring(rules);
        if (!scoring.isEmpty()) {
            rows.add(new Row(Colour.GOLD, "What scores", ""));
        }
        for (ScoringTable.Row score : scoring) {
            addScore(painter, score);
        }
        addSection(painter, "How to play", RuleHelp.play(rules));
        addSection(painter, "Keys",
                List.of(scoring.isEmpty() ? NEW_DICE_KEYS : GREED_KEYS));
        if (rules instanceof GreedRules greed && greed.offersTakeovers()) {
            addGap();
            addParagraph(painter, Colour.IVORY, "When a turn is on offer, 0 "
                    + "takes it over and * starts afresh.");
        }
        addGap();
        addParagraph(painter, Colour.IVORY, COMMON_KEYS);
    }

    private void addScore(Painter painter, ScoringTable.Row score) {
        if (painter.wrap(score.label() + "  " + score.points()).size() == 1) {
            rows.add(new Row(Colour.IVORY, score.label(), score.points()));
        } else {
            addParagraph(painter, Colour.IVORY, score.label());
            rows.add(new Row(Colour.IVORY, "", score.points()));
        }
        if (score.example().length() > 0) {
            addParagraph(painter, Colour.FAINT, "  as " + score.example());
        }
    }

    private void addSection(Painter painter, String heading,
            List<String> paragraphs) {
        addGap();
        rows.add(new Row(Colour.GOLD, heading, ""));
        for (int i = 0; i < paragraphs.size(); i++) {
            if (i > 0) {
                addGap();
            }
            addParagraph(painter, Colour.IVORY, paragraphs.get(i));
        }
    }

    private void addGap() {
        if (!rows.isEmpty()) {
            rows.add(new Row(Colour.IVORY, "", ""));
        }
    }

    private void addParagraph(Painter painter, Colour colour, String text) {
        for (String line : painter.wrap(text)) {
            rows.add(new Row(colour, line, ""));
        }
    }

    @Override
    public void paint(Painter painter) {
        if (!painter.canvas().equals(wrappedFor)) {
            layOut(painter);
            wrappedFor = painter.canvas();
        }
        Button.paintRow(painter, Key.ACTION, new Button(Key.ACTION, "Next"),
                new Button(Key.ZERO, "Prev"), new Button(Key.MENU, "Back"));
        int space = painter.free() - painter.buttonHeight();
        int perPage = Math.max(1, space / painter.line());
        pages = (rows.size() + perPage - 1) / perPage;
        page %= pages;
        painter.title("Help " + (page + 1) + "/" + pages);
        painter.take(space % painter.line() / 2);
        for (int i = page * perPage;
                i < Math.min(rows.size(), (page + 1) * perPage); i++) {
            Box strip = painter.take(painter.line()).inset(Painter.PAD, 0);
            painter.text(rows.get(i).colour(), rows.get(i).text(), strip,
                    Graphics.LEFT);
            painter.text(Colour.GOLD, rows.get(i).points(), strip,
                    Graphics.RIGHT);
        }
    }

    @Override
    public void press(Key pressed) {
        Key key = pressed.inMenu();
        page = Math.max(0,
                page + (key.confirms() ? 1
                        : key == Key.ZERO ? -1 : key.down() + key.across()))
                % pages;
        if (key == Key.MENU) {
            back.run();
        }
    }
}
