package dev.dice.midlet.screen;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.midlet.view.Box;
import dev.dice.midlet.view.Button;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;
import java.util.List;
import javax.microedition.lcdui.Graphics;

/**
 * A game in progress, or just over: the scores, the dice, the words and the
 * buttons, from top to bottom.
 */
final class TableScreen implements Screen {
    /**
     * The lines kept for words, so that the dice keep their size and place all
     * game.
     */
    private static final int WORD_LINES = 5;
    private static final int HIGHEST_FACE = 6;

    private final Navigator navigator;
    private final PagedText words = new PagedText();
    private TableView table;
    private TableText text;
    private Cursor cursor;
    private NumberPicker picker;
    private int columns = HIGHEST_FACE;

    TableScreen(Navigator navigator) {
        this.navigator = navigator;
    }

    void show(TableView next) {
        boolean movedOn = table == null || table.stage() != next.stage()
                || table.step() != next.step();
        table = next;
        text = new TableText(table);
        words.set(text.pressing());
        if (movedOn) {
            int dice = !table.hasKeepToChoose() ? 0
                    : ((BoardView.Greed) table.board()).dice().size();
            int buttons = table.offers().size();
            // A question starts on No, so that fire pressed twice is harmless.
            cursor = new Cursor(dice, buttons,
                    table.stage() == Stage.CONFIRM ? buttons - 1 : 0);
            picker = new NumberPicker();
        }
    }

    private boolean isChoosing() {
        return table.stage() == Stage.CHOOSE;
    }

    private Key keyOf(int offer) {
        return offer == 0 ? Key.ACTION
                : table.offers().get(offer).command() == Command.HINT ? Key.NINE
                        : Key.ZERO;
    }

    @Override
    public void paint(Painter painter) {
        if (table.stage() == Stage.WATCH) {
            painter.taps().addKey(painter.canvas(), Key.ACTION);
        }
        int free = painter.free() - 2 * painter.buttonHeight();
        paintButtons(painter);
        int top = painter.free();
        Scoreboard scores = new Scoreboard(painter, table);
        // A question must be read whole, so it may take the others' place.
        int needed = table.stage() == Stage.CONFIRM ? words.height(painter) : 0;
        if (table.stage() == Stage.OVER) {
            FinalScores.paint(painter, table);
        } else if (needed + scores.height() <= painter.free()) {
            scores.paint();
        }
        painter.take(painter.isRoomy() ? Painter.PAD : 0);
        free -= top - painter.free();
        if (table.stage() == Stage.OVER) {
            paintLastDice(painter);
        } else if (needed <= WORD_LINES * painter.line()) {
            paintBoard(painter, free);
        }
        words.paint(painter);
        paintKeyHelp(painter);
        text.paintEarlier(painter);
    }

    private void paintButtons(Painter painter) {
        Button menu = new Button(Key.MENU, "Menu");
        if (isChoosing() && table.board() instanceof BoardView.NewDice board) {
            Button.paintRow(painter, Key.ACTION, new Button(Key.ACTION, "Pick"),
                    menu);
            picker.paint(painter, board);
            return;
        }
        Key focus = cursor.button() < 0 ? null : keyOf(cursor.button());
        Button.paintRow(painter, focus, button(0), menu);
        Button[] others = new Button[table.offers().size() - 1];
        for (int i = 0; i < others.length; i++) {
            others[i] = button(i + 1);
        }
        if (others.length > 0) {
            Button.paintRow(painter, focus, others);
        }
    }

    private Button button(int index) {
        Offer offer = table.offers().get(index);
        return new Button(keyOf(index), offer.label(), offer.enabled());
    }

    private void paintLastDice(Painter painter) {
        if (painter.free() - words.height(painter) >= 2 * painter.line()) {
            paintBoard(painter,
                    painter.free() + (WORD_LINES - 1) * painter.line()
                            - words.height(painter));
        }
    }

    /** Takes the height that the dice and the words share. */
    private void paintBoard(Painter painter, int height) {
        if (table.board() instanceof BoardView.NewDice board) {
            int kept = Math.max(words.height(painter),
                    (painter.isRoomy() ? WORD_LINES : 2) * painter.line());
            NewDicePanel.paint(painter, board,
                    Math.min(height, painter.free()) - kept);
            return;
        }
        GreedPanel panel =
                new GreedPanel(painter, (BoardView.Greed) table.board(),
                        height - WORD_LINES * painter.line());
        if (table.stage() == Stage.OVER
                && panel.height() + words.height(painter) > painter.free()) {
            return;
        }
        columns = panel.columns();
        List<Box> places = panel.paint(cursor.die());
        // On the smallest screens, a choice's words need that line more.
        int left = painter.free() - panel.asideHeight();
        if (!isChoosing() || left >= Math.min(words.height(painter),
                (WORD_LINES - 1) * painter.line())) {
            panel.paintAside();
        }
        for (int i = 0; isChoosing() && i < places.size(); i++) {
            Action toggle = new Action.ToggleDie(i);
            painter.taps().add(places.get(i), () -> navigator.act(toggle));
        }
    }

    private void paintKeyHelp(Painter painter) {
        List<String> lines =
                painter.wrap(table.board() instanceof BoardView.NewDice
                        ? "Type it, or use the arrows."
                        : cursor.die() >= 0 ? "Fire keeps or frees this die."
                                : "Keys 1-6 keep a die of that face.");
        boolean choice = table.hasKeepToChoose()
                || (isChoosing() && table.board() instanceof BoardView.NewDice);
        if (choice && lines.size() * painter.line() <= painter.free()) {
            for (String line : lines) {
                painter.text(Colour.FAINT, line, painter.take(painter.line()),
                        Graphics.HCENTER);
            }
        }
    }

    @Override
    public void press(Key key) {
        Action action = null;
        if (key == Key.MENU) {
            navigator.showGameMenu(table);
        } else if (isChoosing()
                && table.board() instanceof BoardView.NewDice board) {
            action = picker.press(key, board);
        } else if (key != PagedText.MORE || !words.turnPage()) {
            action = table.stage() == Stage.WATCH ? Command.SKIP
                    : actionOf(key);
        }
        if (action != null) {
            navigator.act(action);
        }
    }

    /** Null for a key that at most moves the cursor. */
    private Action actionOf(Key key) {
        if (key == Key.FIRE) {
            return cursor.die() >= 0 ? new Action.ToggleDie(cursor.die())
                    : table.offers().get(cursor.button()).command();
        } else if (isChoosing() && key.digit() >= 1
                && key.digit() <= HIGHEST_FACE) {
            return new Action.KeepFace(key.digit());
        }
        for (int i = 0; i < table.offers().size(); i++) {
            if (key == keyOf(i)) {
                return table.offers().get(i).command();
            }
        }
        cursor.move(key, columns);
        return null;
    }
}
