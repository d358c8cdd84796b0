package dev.dice.midlet.screen;

import dev.dice.ai.table.Cue;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.text.Text;
import dev.dice.midlet.store.Autosave;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;

/** A game in progress. */
final class TableScreen<S extends GameState<S, M>, M> implements Screen {
    /** The lines kept for words under the dice. */
    private static final int WORD_LINES = 3;

    private final App app;
    private final Moderator<S, M> game;
    private final Board<S, M> board;
    private final AutoPlay<S, M> autoPlay;
    private final News news = new News();

    /** Shown in place of the usual words until the next key. */
    private String notice = "";

    /** The hint being worked out, until another key makes it stale. */
    private Hint hint;

    @SuppressWarnings("unchecked") // each board takes its own game's types
    private TableScreen(App app, Recorder<S, M> recorder) {
        this.app = app;
        game = recorder.game();
        board = (Board<S, M>) (game.state() instanceof GreedState greed
                ? new GreedBoard(greed) : new NewDiceBoard());
        autoPlay = new AutoPlay<>(app, this, game);
        recorder.record().replay(this::hear);
        game.addListener(this::hear);
        Autosave<S, M> autosave = new Autosave<>(recorder, () -> notice =
                "Cannot save: the phone's store is full or damaged. You can "
                        + "play on.");
        game.addListener(autosave);
        autosave.save();
    }

    private void hear(Event<S, M> event) {
        board.on(event);
        news.hear(event.announcements());
    }

    static <S extends GameState<S, M>, M> TableScreen<S, M> open(App app,
            Recorder<S, M> game) {
        TableScreen<S, M> table = new TableScreen<>(app, game);
        new Thread(table.autoPlay).start();
        return table;
    }

    Rules<S, M> rules() {
        return game.state().rules();
    }

    void stop() {
        autoPlay.stop();
    }

    @Override
    public void paint(Painter painter) {
        Cue cue = Cue.of(game);
        S state = game.state();
        boolean choosing = cue == Cue.CHOOSE;
        Scoreboard.paint(painter, game, board instanceof GreedBoard greed
                ? Text.number(greed.table().turnPoints()) : null);
        painter.softKeys(choosing ? board.action(state) : cue == Cue.OVER
                ? "Play again" : cue == Cue.WATCH ? "Skip" : "Roll", "Menu");
        int before = painter.free();
        if (choosing) {
            board.paintButtons(painter, state);
        }
        if (cue == Cue.FIRST_ROLL) {
            painter.button("Your turn: roll", 1,
                    painter.takeBottom(painter.bar() + 2), painter.width() - 2,
                    true);
        }
        // The dice keep their size and place, with buttons or without.
        int buttons = before == painter.free() ? painter.bar() + 2 : 0;
        board.paint(painter, state, choosing,
                WORD_LINES * painter.line() + buttons);
        if (notice.length() > 0) {
            painter.paragraph(Colour.PANEL, Colour.GOLD, notice);
        } else if (choosing) {
            painter.paragraph(Colour.FELT, Colour.GOLD, board.verdict(state));
            if (!(board instanceof GreedBoard)) {
                news.paint(painter);
            }
        } else {
            news.paint(painter);
        }
    }

    @Override
    public void press(Key key) {
        if (key == Key.NINE && hint != null) {
            return;
        }
        notice = "";
        hint = null;
        Cue cue = Cue.of(game);
        if (key == Key.MENU) {
            app.showGameMenu();
        } else if (cue == Cue.WATCH) {
            autoPlay.skip();
        } else if (cue == Cue.CHOOSE && key == Key.NINE
                && board instanceof GreedBoard greed) {
            notice = "Thinking...";
            hint = new Hint(app, this, greed.table(),
                    (GreedState) game.state());
            new Thread(hint).start();
        } else if (cue == Cue.CHOOSE) {
            choose(key);
        } else if (key.confirms()) {
            if (cue == Cue.OVER) {
                app.playAgain(game);
            } else {
                game.step();
            }
        }
    }

    boolean wants(Hint ready) {
        return ready.equals(hint);
    }

    void showHint(String words) {
        notice = words;
        hint = null;
    }

    private void choose(Key key) {
        try {
            M move = board.press(game.state(), key);
            if (move != null) {
                game.play(move);
            }
        } catch (IllegalMoveException e) {
            notice = e.getMessage();
        }
        if (Cue.of(game) == Cue.ROLL_ON) {
            game.step();
        }
    }
}
