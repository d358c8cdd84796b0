package dev.dice.app;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.save.SavedGame;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.setup.Setup;
import dev.dice.app.table.GameFailure;
import dev.dice.app.table.Preparation;
import dev.dice.app.table.Table;
import dev.dice.app.view.Offer;
import dev.dice.app.view.View;
import dev.dice.core.record.GameRecord;
import java.util.Optional;

/**
 * The one game loop, behind every front end. It takes an action or a tick,
 * never blocks, and gives a view. A front end does no more than this, always on
 * one thread or under one lock:
 *
 * <ol>
 * <li>draws {@link #view()};
 * <li>turns input into an {@link Action}, for {@link #act};
 * <li>calls {@link #tick()} at {@link #nextTick()}, and whenever slow work has
 * ended.
 * </ol>
 *
 * <p>
 * This class only leads from page to page: the start, the set-up, the
 * preparation, and the table.
 */
public final class Controller {
    private final Platform platform;
    private final Lobby lobby;

    // At most one of these three is set; with none, the set-up shows.
    private StartPage startPage;
    private Preparation<?, ?> preparation;
    private Table<?, ?> table;

    /** A question or a failure, shown over the page; otherwise null. */
    private View overlay;

    /** The command that a yes to the question carries out. */
    private Command asked;
    private GameChoice lastChoice;

    /** Starts at the set-up. Each game's seed is one more than the last. */
    public Controller(Platform platform, long firstSeed) {
        this.platform = platform;
        lobby = new Lobby(platform, firstSeed);
    }

    /** Returns the set-up, for a front end whose options change it. */
    public Setup setup() {
        return lobby.setup();
    }

    /** Returns the choices of the game that was last started or resumed. */
    public Optional<GameChoice> lastChoice() {
        return lastChoice == null ? Optional.empty() : Optional.of(lastChoice);
    }

    /** Goes to the start page, which offers the latest unfinished game. */
    public void showStart() {
        leave(false);
        startPage = new StartPage(platform);
    }

    /** Goes to the set-up, leaving any game saved. */
    public void showSetup() {
        leave(false);
    }

    /**
     * Starts a new game.
     *
     * @throws IllegalArgumentException if it cannot be played or saved as
     * chosen
     */
    public void start(GameChoice choice) {
        GameRecord<?, ?> record = lobby.newGame(choice);
        leave(false);
        prepare(new SavedGame(record, platform.storage().newSlot(), false),
                choice, false);
    }

    /**
     * Goes on with a saved game that has passed
     * {@link SavedGame#checkPlayable}.
     */
    public void resume(SavedGame saved, Assistance assistance) {
        leave(false);
        GameChoice like = GameChoice.like(saved.record(), assistance);
        // A record cannot tell that its starter was drawn.
        prepare(saved,
                platform.style().isScreen()
                        && setup().choice().first() == GameChoice.BY_LOT
                                ? like.withFirst(GameChoice.BY_LOT) : like,
                true);
    }

    private void prepare(SavedGame game, GameChoice choice, boolean resumed) {
        lastChoice = choice;
        preparation = lobby.prepare(game, choice, resumed);
    }

    /**
     * Takes an action, and tells whether it was accepted; if not, the view
     * says why. One that means nothing now is ignored.
     */
    public boolean act(Action action) {
        if (overlay != null) {
            answer(action);
        } else if (startPage != null) {
            actAtStart(action);
        } else if (preparation != null) {
            if (action == Command.BACK) {
                showStart();
            }
        } else if (table != null) {
            return actAtTable(action);
        } else if (action == Command.BACK) {
            showStart();
        } else if (action != Command.START) {
            return lobby.change(action);
        } else if (platform.storage().isSmall()
                && !platform.storage().unfinished().isEmpty()) {
            ask("A new game replaces the saved one. Start it?", Command.START,
                    "Start");
        } else {
            startOrFail(setup().choice());
        }
        return true;
    }

    private void actAtStart(Action action) {
        if (action == Command.CONTINUE && startPage.hasGame()) {
            resume(startPage.take(), setup().choice().assistance());
        } else if (action == Command.NEW_GAME) {
            leave(false);
        }
    }

    private boolean actAtTable(Action action) {
        if (action == Command.END_GAME && !table.isOver()) {
            ask("End this game? It cannot be continued.", Command.END_GAME,
                    "End game");
        } else if (action == Command.END_GAME) {
            showStart();
        } else if (action == Command.PLAY_AGAIN && table.isOver()) {
            startOrFail(lastChoice);
        } else if (action == Command.NEW_GAME && table.isOver()) {
            leave(false);
        } else if (action instanceof Action.FillRow && lobby.change(action)) {
            // The set-up's tutor and pace apply at once; the rest waits for the
            // next game.
            Assistance assistance = setup().choice().assistance();
            lastChoice = lastChoice.with(assistance);
            table.assist(assistance);
            lobby.remember();
        } else {
            return table.act(action);
        }
        return true;
    }

    private void ask(String question, Command command, String yes) {
        asked = command;
        overlay = new View.Question(question, Offer.list(
                new Offer(Command.NO, "Back"), new Offer(Command.YES, yes)));
    }

    private void answer(Action action) {
        if (overlay instanceof View.Failed) {
            if (action == Command.BACK) {
                showStart();
            }
        } else if (action == Command.NO || action == Command.BACK) {
            overlay = null;
        } else if (action == Command.YES && asked == Command.START) {
            startOrFail(setup().choice());
        } else if (action == Command.YES) {
            leave(true);
            showStart();
        }
    }

    private void startOrFail(GameChoice choice) {
        try {
            start(choice);
        } catch (IllegalArgumentException e) {
            fail(e.getMessage());
        }
    }

    private void fail(String reason) {
        leave(false);
        lobby.dropAdvisor();
        overlay = new View.Failed(reason,
                Offer.list(new Offer(Command.BACK, "Back")));
    }

    /**
     * Takes at most one step of the game, and picks up slow work that has
     * ended. It may be called at any time.
     */
    public void tick() {
        try {
            if (preparation != null) {
                table = preparation.table();
                preparation = table == null ? preparation : null;
            } else if (table != null && overlay == null) {
                table.tick();
            }
        } catch (GameFailure e) {
            fail(e.getMessage());
        }
    }

    /**
     * Returns the time of the next tick by the platform's clock, or
     * {@link Clock#NEVER}.
     */
    public long nextTick() {
        if (preparation != null) {
            return preparation.nextTick();
        }
        return table == null || overlay != null ? Clock.NEVER
                : table.nextTick();
    }

    /** Takes news of a solve, and ticks. */
    public void receive(SolveResult result) {
        lobby.receive(result);
        tick();
    }

    /** Returns the page to show. */
    public View view() {
        if (overlay != null) {
            return overlay;
        } else if (startPage != null) {
            return startPage.view();
        } else if (preparation != null) {
            return preparation.view();
        }
        return table != null ? table.view() : lobby.view();
    }

    private void leave(boolean givenUp) {
        if (startPage != null) {
            startPage.close();
        }
        if (preparation != null) {
            preparation.close();
        }
        if (table != null) {
            table.close(givenUp);
        }
        startPage = null;
        preparation = null;
        table = null;
        overlay = null;
    }

    /**
     * Lets go of any save, and stops any solve. Every step is saved
     * already.
     */
    public void close() {
        leave(false);
        lobby.dropAdvisor();
    }
}
