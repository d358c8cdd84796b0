package dev.dice.cli.screen;

import dev.dice.ai.table.Setup;
import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** The choices before a game. Enter takes them as they stand. */
final class SetupPage {
    private static final int LABEL_WIDTH = 13;

    private final Screen screen;
    private final Setup setup;
    private final Digits target = new Digits();
    private int cursor;
    private String problem = "";

    SetupPage(Screen screen, Setup setup) {
        this.screen = screen;
        this.setup = setup;
    }

    void run() {
        Page page = new Page("Dice: new game", this::body,
                "Enter start   Arrows choose   0-9 winning score   ? rules   Q "
                        + "quit");
        while (true) {
            Key key = screen.ask(page);
            List<Setup.Row> rows = setup.rows();
            problem = "";
            if (target.accept(key)) {
                cursor = rows.size() - 1;
                continue;
            }
            if (!takeTypedTarget()) {
                continue;
            }
            if (key.is(Key.Kind.ENTER)) {
                return;
            } else if (key.is(Key.Kind.UP) || key.is(Key.Kind.DOWN)) {
                cursor = Math.floorMod(cursor + (key.is(Key.Kind.UP) ? -1 : 1),
                        rows.size());
            } else if (key.is(Key.Kind.LEFT) || key.is(Key.Kind.RIGHT)
                    || key.is(' ')) {
                setup.change(rows.get(cursor), key.is(Key.Kind.LEFT) ? -1 : 1);
            } else if (key.is('?')) {
                HelpPage.show(screen, List.of(), setup.rules());
            }
        }
    }

    private boolean takeTypedTarget() {
        try {
            if (!target.isEmpty()) {
                setup.setTarget(target.take());
            }
            return true;
        } catch (IllegalArgumentException e) {
            problem = e.getMessage();
            return false;
        }
    }

    private List<AttributedString> body() {
        Look look = screen.look();
        List<AttributedString> lines = new ArrayList<>(DiceArt
                .row(look,
                        List.of(new DiceArt.Group(Tone.NOTABLE, "",
                                Dice.parse("123456"), List.of())))
                .subList(0, DiceArt.HEIGHT + 1));
        List<Setup.Row> rows = setup.rows();
        if (lines.size() + rows.size() + 2 >= screen.bodyRows()) {
            lines.clear();
        }
        lines.add(AttributedString.EMPTY);
        for (int i = 0; i < rows.size(); i++) {
            Setup.Row row = rows.get(i);
            String value =
                    row.field() == Setup.Field.TARGET && !target.isEmpty()
                            ? target.toString() : row.value();
            String label = Look.fit(row.label(), LABEL_WIDTH);
            lines.add(i == cursor
                    ? look.text(Tone.NOTABLE,
                            " > " + label + "< " + value + " >")
                    : look.text(Tone.PLAIN, "   " + label + "  " + value));
        }
        lines.add(AttributedString.EMPTY);
        lines.add(problem.isEmpty()
                ? look.text(Tone.FAINT, "   " + setup.description())
                : look.text(Tone.BAD, "   " + problem));
        return lines;
    }
}
