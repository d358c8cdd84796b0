package dev.dice.cli.screen;

import dev.dice.app.action.Action;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Pips;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.cli.screen.Look.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Draws a table, and turns its keys into actions. */
final class TablePage {
    private final TextField field = new TextField();
    private int cursor;

    /**
     * What the cursor and the field belong to: the number of the log's last
     * line, and the pick hinted.
     */
    private long step = -1;
    private int hinted;

    private void follow(TableView table) {
        int hint = table.board() instanceof BoardView.NewDice round
                ? round.hinted() : 0;
        if (table.step() != step) {
            cursor = 0;
            field.take();
        }
        if (hint != 0 && hint != hinted) {
            field.offer(String.valueOf(hint));
        }
        step = table.step();
        hinted = hint;
    }

    private static boolean takesNumbers(TableView table) {
        return table.stage() == Stage.ENTER_ROLL
                || (table.stage() == Stage.CHOOSE
                        && table.board() instanceof BoardView.NewDice);
    }

    private static boolean choosesDice(TableView table) {
        return table.stage() == Stage.CHOOSE
                && table.board() instanceof BoardView.Greed;
    }

    Optional<Action> press(TableView table, Key key) {
        follow(table);
        if (takesNumbers(table)) {
            if (key.is(Key.Kind.ENTER) && !field.isEmpty()) {
                return Optional.of(new Action.Enter(field.take()));
            } else if (key.is('x')
                    && table.board() instanceof BoardView.Greed) {
                return Optional.of(new Action.Enter("bust"));
            } else if (field.acceptNumbers(key)) {
                return Optional.empty();
            }
            // Asking again offers the same number again.
            hinted = key.is('h') ? 0 : hinted;
        } else if (choosesDice(table)) {
            int dice = ((BoardView.Greed) table.board()).dice().size();
            if (key.is('j')) {
                return Optional.of(new Action.KeepFace(Pips.JOKER));
            } else if (key.isFace() || key.is(' ')) {
                return Optional.of(key.is(' ') ? new Action.ToggleDie(cursor)
                        : new Action.KeepFace(Integer.parseInt(key.text())));
            }
            cursor = Math.floorMod(cursor + (key.is(Key.Kind.RIGHT) ? 1
                    : key.is(Key.Kind.LEFT) ? -1 : 0), dice);
        }
        return Shortcut.press(key, offers(table));
    }

    private static List<Offer> offers(TableView table) {
        return Stream.concat(table.offers().stream(), table.menu().stream())
                .toList();
    }

    List<AttributedString> draw(Canvas canvas, TableView table, String remark) {
        follow(table);
        Look look = canvas.look();
        List<AttributedString> keys = keys(canvas, table);
        List<AttributedString> scores = Scoreboard.draw(look, table);
        List<AttributedString> dice = dice(look, table);
        List<AttributedString> words = words(canvas, table, remark);
        // A short window loses the log first, then the gaps, and last the
        // drawing: the log's last lines take its place.
        int spare =
                canvas.room(keys) - scores.size() - dice.size() - words.size();
        List<AttributedString> gap =
                canvas.rows() > Screen.MIN_ROWS + 2 && spare >= 2 + 1
                        ? List.of(AttributedString.EMPTY) : List.of();
        List<AttributedString> body = new ArrayList<>(gap);
        body.addAll(scores);
        body.addAll(gap);
        body.addAll(spare < 0 ? List.of() : dice);
        body.addAll(words);
        // Three lines for the words keep the log from jumping about.
        for (int line = words.size();
                line <= 2 && body.size() < canvas.room(keys) - 2; line++) {
            body.add(AttributedString.EMPTY);
        }
        if (canvas.room(keys) - body.size() > 1) {
            body.add(look.text(Ink.FAINT,
                    " " + look.glyph("━", "-").repeat(canvas.width() - 1)));
            body.addAll(log(canvas, table, canvas.room(keys) - body.size()));
        }
        return canvas.page(title(table), body, keys);
    }

    private static String title(TableView table) {
        if (table.board() instanceof BoardView.NewDice round
                && table.stage() != Stage.OVER) {
            return table.title() + ": round " + round.round();
        }
        return table.title()
                + (table.length().lastTurn() ? ": FINAL ROUND" : "");
    }

    private List<AttributedString> dice(Look look, TableView table) {
        int marked = table.hasKeepToChoose() ? cursor : -1;
        return table.board() instanceof BoardView.Greed greed
                ? GreedArt.draw(look, greed, marked)
                : RoundArt.draw(look, (BoardView.NewDice) table.board());
    }

    private List<AttributedString> words(Canvas canvas, TableView table,
            String remark) {
        List<AttributedString> words = new ArrayList<>();
        if (table.board() instanceof BoardView.Greed greed) {
            words.addAll(canvas.text(shortened(table, greed.caption())));
        }
        words.addAll(canvas.text(Ink.NOTABLE, table.goal()));
        Line prompt = shortened(table, table.prompt());
        List<AttributedString> asked = canvas.text(
                prompt.tone() == Tone.PLAIN ? Ink.STRONG
                        : Ink.of(prompt.tone()),
                prompt.text() + (takesNumbers(table)
                        ? " " + field.show(canvas.width() - 2) : ""));
        words.addAll(table.stage() == Stage.CONFIRM ? List.of() : asked);
        table.notes().forEach(note -> words.addAll(canvas.text(note)));
        words.addAll(table.stage() == Stage.CONFIRM ? asked : List.of());
        if (table.waiting().isBusy()) {
            words.addAll(
                    canvas.text(Ink.PLAIN, Look.progress(table.waiting())));
        }
        words.addAll(canvas.text(Ink.FAINT, table.estimating()));
        words.addAll(canvas.text(Ink.BAD, table.unsaved().isEmpty() ? ""
                : table.unsaved() + " The game goes on."));
        words.addAll(canvas.text(Ink.BAD, remark));
        return words;
    }

    /** Shortens the names in a line, as the scoreboard does. */
    private static Line shortened(TableView table, Line line) {
        String text = line.text();
        for (String name : table.seats().stream().map(SeatView::name)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            text = text.replace(name, Scoreboard.shortName(name));
        }
        return new Line(line.tone(), text);
    }

    /** The latest entries that fit whole. */
    private static List<AttributedString> log(Canvas canvas, TableView table,
            int room) {
        List<AttributedString> lines = new ArrayList<>();
        for (int i = table.log().size() - 1; i >= 0; i--) {
            List<AttributedString> entry =
                    canvas.text(shortened(table, table.log().get(i).line()));
            if (lines.size() + entry.size() > room) {
                break;
            }
            lines.addAll(0, entry);
        }
        return lines;
    }

    private static List<AttributedString> keys(Canvas canvas, TableView table) {
        List<AttributedString> lines = new ArrayList<>();
        if (table.hasKeepToChoose()) {
            lines.addAll(canvas.keys(List.of("1-6 keep dice by their faces",
                    "Left, Right and Space keep or return one")));
        } else if (takesNumbers(table)) {
            String digits = table.stage() == Stage.CHOOSE ? "0-9 type a number"
                    : "0-9 and Space type the faces";
            lines.addAll(canvas.keys(table.board() instanceof BoardView.Greed
                    ? List.of("1-6 type the faces", "Enter done",
                            "X it was a bust")
                    : List.of(digits, "Enter done")));
        } else {
            lines.add(AttributedString.EMPTY);
        }
        lines.addAll(canvas.keys(
                Shortcut.captions(offers(table), "? rules", Shortcut.QUIT)));
        return lines;
    }
}
