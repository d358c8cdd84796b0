package dev.dice.app.table;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Platform;
import dev.dice.app.setup.Assistance;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;
import dev.dice.app.view.Waiting;
import dev.dice.core.English;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * One game, from its first step to its review. It finds the stage that the
 * game is at, and hands each action and tick to the part that the stage belongs
 * to.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Table<S extends GameState<S, M>, M> {
    private final Platform platform;
    private final Match<S, M> match;
    private final AdvisorSource<S, M> advisors;
    private final AutoPlay<S, M> autoPlay;
    private final Chooser<S, M> chooser;
    private final TableWords<S, M> words;
    private final Resignation resignation;

    /** Null until the game is over. */
    private GameOver<S, M> gameOver;
    private String refusal = "";
    private boolean paused;

    Table(Platform platform, Match<S, M> match, AdvisorSource<S, M> advisors,
            Assistance assistance) {
        this.platform = platform;
        this.match = match;
        this.advisors = advisors;
        autoPlay = new AutoPlay<>(platform, match, advisors);
        chooser = new Chooser<>(platform, match, advisors);
        resignation = new Resignation(match);
        words = new TableWords<>(match, chooser, resignation, platform,
                advisors.exists());
        assist(assistance);
        match.begin();
        autoPlay.restart();
        followEnd();
    }

    /** Sets the tutor and the pace. */
    public void assist(Assistance assistance) {
        chooser.useTutor(assistance.tutor());
        autoPlay.usePace(assistance.pace());
    }

    private Stage stage() {
        S state = match.state();
        if (state.phase() == Phase.OVER) {
            return Stage.OVER;
        } else if (resignation.isAsking()) {
            return Stage.CONFIRM;
        } else if (match.awaitsAnswer()) {
            return !match.game().currentPlayer().isHuman() ? Stage.WATCH
                    : chooser.isAsking() ? Stage.CONFIRM : Stage.OFFER;
        } else if (state.phase() == Phase.ROLL && match.hasRealDice()) {
            return Stage.ENTER_ROLL;
        } else if (match.game().awaitsHuman()) {
            return chooser.isAsking() ? Stage.CONFIRM : Stage.CHOOSE;
        }
        boolean ownRoll = match.game().currentPlayer().isHuman()
                && match.parts().playersRoll();
        return ownRoll && state.isBetweenTurns() && !match.isDeclined()
                && platform.style().isScreen() ? Stage.START_TURN : Stage.WATCH;
    }

    /**
     * Takes an action, and tells whether it was accepted; if not, the view
     * says why. One that means nothing now is ignored.
     */
    public boolean act(Action action) {
        refusal = "";
        Stage stage = stage();
        try {
            if (action == Command.PAUSE || action == Command.RESUME) {
                paused = action == Command.PAUSE;
                autoPlay.restart();
                if (!paused) {
                    advisors.lookUp();
                }
            } else if (action == Command.SOLVE
                    || action == Command.STOP_SOLVING) {
                advisors.act((Command) action);
            } else if (action == Command.ESTIMATE) {
                advisors.stopWaiting();
            } else if (resignation.isAsking()) {
                answerResignation(action);
            } else if (action == Command.RESIGN) {
                resignation.ask();
                chooser.reset();
                if (!platform.style().canAsk()) {
                    answerResignation(Command.YES);
                }
            } else if (action == Command.UNDO) {
                if (!words.offersUndo()) {
                    throw new IllegalArgumentException(
                            "Only a game with real dice can be undone.");
                }
                match.undo();
                chooser.reset();
                autoPlay.forget();
                gameOver = null;
            } else {
                actAt(stage, action);
            }
        } catch (IllegalArgumentException e) {
            refusal = e.getMessage();
        }
        if (stage != Stage.WATCH || action == Command.UNDO) {
            autoPlay.restart();
        }
        followEnd();
        return refusal.length() == 0;
    }

    private void answerResignation(Action action) {
        if (action == Command.YES || action == Command.NO) {
            resignation.answer(action == Command.YES);
            autoPlay.forget();
        } else if (!platform.style().isScreen()) {
            throw new IllegalArgumentException("Answer the question first.");
        }
    }

    private void actAt(Stage stage, Action action) {
        if (!match.awaitsAnswer() && action instanceof Action.Enter typed
                && TypedAnswer.isAnswer(typed.text())) {
            throw new IllegalArgumentException(
                    match.isDeclined() ? "This turn has been started afresh."
                            : English.of(new Refusal.NoOffer()));
        } else if (stage.isDeciding()) {
            chooser.act(action);
        } else if (stage == Stage.OVER) {
            gameOver.act(action);
        } else if (stage == Stage.WATCH && action == Command.SKIP) {
            autoPlay.skip();
        } else if (stage == Stage.START_TURN && action == Command.ROLL) {
            match.rollSeeded();
        } else if (stage == Stage.ENTER_ROLL
                && action instanceof Action.Enter typed) {
            match.enterRoll(typed.text());
        } else if (stage == Stage.ENTER_ROLL && action == Command.HINT) {
            throw new IllegalArgumentException("Type the roll first.");
        }
    }

    /**
     * Takes at most one step, and picks up slow work that has ended.
     *
     * @throws GameFailure if a strategy fails
     */
    public void tick() {
        try {
            if (gameOver != null) {
                gameOver.tick();
            } else if (stage() == Stage.WATCH && !paused) {
                autoPlay.tick();
            } else if (stage().isDeciding()) {
                chooser.tick();
                autoPlay.restart();
            }
        } catch (IllegalArgumentException e) {
            refusal = e.getMessage();
        }
        followEnd();
    }

    private void followEnd() {
        if (gameOver == null && match.game().isOver()) {
            gameOver = new GameOver<>(platform, match, advisors);
        }
    }

    /** Returns when the next tick is due, besides those after slow work. */
    public long nextTick() {
        AdvisorJob<?> work = work();
        if (work != null && work.awaitsSolve() && advisors.isReady()) {
            return platform.clock().millis();
        }
        return stage() == Stage.WATCH && !paused ? autoPlay.nextTick()
                : Clock.NEVER;
    }

    private AdvisorJob<?> work() {
        return gameOver != null ? gameOver.work() : chooser.work();
    }

    /** Returns the table, or the review if that is open. */
    public View view() {
        if (gameOver != null && gameOver.review() != null) {
            return new View.Review(words.title(), gameOver.review(),
                    advisors.estimating(),
                    withSlowSolve(Offer.list(new Offer(Command.BACK, "Back"))));
        }
        Stage stage = stage();
        boolean solving = stage == Stage.WATCH ? autoPlay.awaitsSolve()
                : work() != null && work().awaitsSolve();
        boolean thinking =
                work() != null || (gameOver != null && gameOver.awaitsLookUp());
        List<Line> notes = words.notes(stage, refusal, gameOver);
        if (stage == Stage.WATCH && autoPlay.isSlow()) {
            notes.add(new Line(Tone.BAD, match.game().currentPlayer()
                    + " is taking a long time to move."));
        }
        return new TableView(words.titleInPlay(), match.state().rules(), stage,
                match.seats(), match.board().view(),
                match.parts().length(match.state()),
                match.parts().goal(match.state()), words.prompt(stage), notes,
                match.log().lines(),
                solving ? advisors.solving()
                        : thinking ? new Waiting("Thinking", 0) : Waiting.NONE,
                advisors.estimating(), match.autosave().problem(),
                resignation.isAsking() ? TableWords.answers()
                        : withSlowSolve(words.offers(stage, solving, gameOver)),
                resignation.offers());
    }

    private List<Offer> withSlowSolve(List<Offer> offers) {
        List<Offer> all = new ArrayList<>(offers);
        all.addAll(advisors.offers());
        return all;
    }

    /** Tells whether somebody has won. */
    public boolean isOver() {
        return gameOver != null;
    }

    /**
     * Lets go of the save, which stays among the unfinished unless the game is
     * over or given up.
     */
    public void close(boolean givenUp) {
        match.autosave().close(givenUp || isOver());
    }
}
