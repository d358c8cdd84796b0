package dev.dice.cli.screen;

import dev.dice.app.Controller;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.games.Games;
import dev.dice.app.text.Columns;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.SetupRow.Field;
import dev.dice.app.view.View;
import dev.dice.cli.io.RuleFile;
import dev.dice.cli.io.SystemText;
import dev.dice.cli.screen.Look.Ink;
import dev.dice.core.Die;
import dev.dice.core.Game;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * Draws the set-up, and turns its keys into actions. Enter takes it as it
 * stands.
 */
final class SetupPage {
    private static final int LABEL_WIDTH = 13;
    private static final int VALUE_WIDTH = 50;

    /** The rows kept under the list, for a blank line and the help. */
    private static final int HELP_ROWS = 4;

    private final Controller controller;
    private final TextField field = new TextField();
    private int cursor;
    private String fileProblem = "";
    private String loaded = "";

    SetupPage(Controller controller) {
        this.controller = controller;
    }

    private SetupRow row(View.Setup setup) {
        cursor = Math.min(cursor, setup.rows().size() - 1);
        return setup.rows().get(cursor);
    }

    /** Whether letters are text here, and not commands. */
    boolean isTyping(View.Setup setup) {
        return row(setup).field().isText();
    }

    void press(View.Setup setup, Key key) {
        fileProblem = "";
        loaded = "";
        boolean text = isTyping(setup);
        int target = setup.rows().stream().map(SetupRow::field).toList()
                .indexOf(Field.TARGET);
        if (text ? field.accept(key)
                : target >= 0 && field.acceptNumbers(key)) {
            // Digits on any row of choices are the winning score.
            cursor = text || field.isEmpty() ? cursor : target;
            return;
        }
        if (key.is(Key.Kind.ESCAPE)) {
            field.take();
            return;
        }
        boolean typed = !field.isEmpty();
        if (typed && !commit(setup)) {
            return;
        }
        if (key.is(Key.Kind.ENTER) && !(typed && text)) {
            controller.act(Command.START);
        } else if (key.is(Key.Kind.UP) || key.is(Key.Kind.DOWN)) {
            cursor = Math.floorMod(cursor + (key.is(Key.Kind.UP) ? -1 : 1),
                    ((View.Setup) controller.view()).rows().size());
        } else if (!text && (key.is(Key.Kind.LEFT) || key.is(Key.Kind.RIGHT)
                || key.is(' '))) {
            controller.act(new Action.ChangeRow(cursor,
                    key.is(Key.Kind.LEFT) ? -1 : 1));
        }
    }

    /** A value that is refused stays in the field, to be mended. */
    private boolean commit(View.Setup setup) {
        String typed = field.take();
        boolean file = row(setup).field() == Field.RULE_FILE;
        boolean accepted = false;
        try {
            accepted = controller.act(file
                    ? useFile(typed.strip(), setup.rules().game())
                    : new Action.FillRow(cursor, typed));
        } catch (IllegalArgumentException e) {
            fileProblem = e.getMessage();
        }
        if (!accepted && row(setup).field().isText()) {
            field.accept(new Key(Key.Kind.PASTE, typed));
        } else if (file) {
            loaded = "Loaded " + Text.quote(typed.strip()) + ".";
        }
        return accepted;
    }

    private Action useFile(String path, Game game) {
        Path file = SystemText.path(path.startsWith("~/")
                ? System.getProperty("user.home") + path.substring(1) : path);
        return new Action.UseRules(Games.usualRules(game).with(
                RuleFile.read(file, game, warning -> fileProblem = warning)));
    }

    List<AttributedString> draw(Canvas canvas, View.Setup setup,
            List<String> remarks) {
        SetupRow current = row(setup);
        List<AttributedString> keys = canvas.keys(keys(setup));
        String problem = fileProblem + setup.problem();
        String typeIt =
                current.field() == Field.TARGET ? " You can type it, too." : "";
        List<AttributedString> help = new ArrayList<>(problem.isEmpty()
                ? canvas.text(Ink.PLAIN, current.help() + typeIt)
                : canvas.text(Ink.BAD, Text.printable(problem)));
        help.addAll(canvas.text(Ink.GOOD, loaded));
        remarks.forEach(
                remark -> help.addAll(canvas.text(Ink.NOTABLE, remark)));
        int room = Math.max(1,
                canvas.room(keys) - Math.max(HELP_ROWS, help.size() + 2));
        List<AttributedString> body = new ArrayList<>();
        if (setup.rows().size() + DiceArt.HEIGHT <= room) {
            List<DiceArt.Cell> faces = new ArrayList<>();
            for (int face = 1; face <= Die.SIX_SIDED.sides(); face++) {
                faces.add(new DiceArt.Cell(face, Ink.NOTABLE, false, ""));
            }
            body.addAll(DiceArt.row(canvas.look(), faces).subList(0,
                    DiceArt.HEIGHT));
        }
        int first = Math.max(0,
                Math.min(cursor - room / 2, setup.rows().size() - room));
        int end = Math.min(setup.rows().size(), first + room);
        body.add(canvas.look().text(Ink.FAINT,
                first > 0 ? "   (more above)" : ""));
        for (int i = first; i < end; i++) {
            body.add(line(canvas.look(), setup.rows().get(i), i == cursor));
        }
        body.add(canvas.look().text(Ink.FAINT,
                end < setup.rows().size() ? "   (more below)" : ""));
        body.addAll(help);
        return canvas.page("Dice: new game", body, keys);
    }

    private List<String> keys(View.Setup setup) {
        if (!isTyping(setup)) {
            return List.of("Enter start", "Up/Down a line",
                    "Left/Right change it", "? rules", Shortcut.QUIT);
        } else if (field.isEmpty()) {
            return List.of("Enter start", "Up/Down choose a line",
                    "Type to change it", "Ctrl-C quit");
        }
        return List.of("Enter done", "Backspace erase", "Esc cancel",
                "Ctrl-C quit");
    }

    private AttributedString line(Look look, SetupRow row, boolean current) {
        String label = Look.fit(row.label(), LABEL_WIDTH);
        String value = Columns.shorten(row.value(), VALUE_WIDTH);
        if (!current) {
            return look.text(Ink.PLAIN, "   " + label + "  " + value);
        }
        return look.text(Ink.NOTABLE,
                " > " + label
                        + (!field.isEmpty() ? "  " + field.show(VALUE_WIDTH)
                                : row.field().isText() ? "[ " + value + " ]"
                                        : "< " + value + " >"));
    }
}
