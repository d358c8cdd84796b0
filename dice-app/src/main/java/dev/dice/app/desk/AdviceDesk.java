package dev.dice.app.desk;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.games.Games;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.view.Line;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.util.List;

/**
 * Advice for a game that is played elsewhere. Like the controller it takes an
 * action or a tick, never blocks, and gives a view. A front end draws
 * {@link #view()}, stores {@link #save()} after each action, and calls
 * {@link #tick()} whenever slow work has ended.
 */
public final class AdviceDesk {

    private final Platform platform;
    /**
     * Outlasts a game, so that the next under the same rules solves
     * nothing.
     */
    private AdvisorSource<?, ?> source;
    /** Null until a game is started. */
    private DeskSession<?, ?> session;
    private String refusal = "";

    /**
     * Starts with no game. It uses only the platform's background and
     * computers.
     */
    public AdviceDesk(Platform platform) {
        this.platform = platform;
    }

    /** Returns the text of a game for two that has had no step. */
    public static <S extends GameState<S, M>, M> String opening(
            Rules<S, M> rules) {
        return DeskText.write(game(rules.start(2)));
    }

    private static <S extends GameState<S, M>, M> FollowedGame<S, M> game(
            S first) {
        return new FollowedGame<>(List.of(new Step<>(first, "", Line.NONE)),
                1 << DeskWords.USER);
    }

    /**
     * Takes up what {@link #save()} wrote. A damaged text leaves no game, and
     * a {@link #refusal()}.
     */
    public void restore(String saved) {
        refusal = "";
        session = null;
        try {
            if (!saved.isEmpty()) {
                follow(DeskText.read(saved));
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            refusal = "The game that you were following could not be read, so "
                    + "this is a fresh start. " + e.getMessage();
        }
    }

    /**
     * Returns the game with its latest steps as text, which is empty if there
     * is no game.
     */
    public String save() {
        return hasGame() ? DeskText.write(session.game()) : "";
    }

    /**
     * Tells whether a game has been started, and so whether there is a
     * view.
     */
    public boolean hasGame() {
        return session != null;
    }

    /**
     * Takes an action, and tells whether it was accepted. One that means
     * nothing now is ignored.
     */
    public boolean act(DeskAction action) {
        refusal = "";
        try {
            if (action instanceof DeskAction.Start wanted) {
                start(wanted.rules(), wanted);
            } else if (action instanceof DeskAction.Solving solving
                    && hasGame()) {
                source.act(solving.command());
            } else if (hasGame()) {
                session.act(action);
            }
        } catch (IllegalArgumentException e) {
            refusal = e.getMessage();
        }
        return refusal.isEmpty();
    }

    /**
     * Returns why the last action or saved text was refused, or an empty
     * text.
     */
    public String refusal() {
        return refusal;
    }

    private <S extends GameState<S, M>, M> void start(Rules<S, M> chosen,
            DeskAction.Start wanted) {
        Rules<S, M> rules = Games.withTarget(chosen, wanted.target());
        S fresh = rules.start(wanted.standing().scores().size());
        DeskParts<S, M> parts = DeskParts.of(rules);
        S first = parts.correct(fresh, wanted.standing(), parts.turn(fresh));
        follow(AdviceDesk.<S, M>game(first));
    }

    @SuppressWarnings("unchecked") // equal rules have the same types
    private <S extends GameState<S, M>, M> void
            follow(FollowedGame<S, M> game) {
        S state = game.state();
        if (source == null || !source.serves(state.rules(), state.players())) {
            close();
            source = new AdvisorSource<>(platform, state.rules(),
                    state.players());
        }
        source.solve();
        session = new DeskSession<>(platform, game,
                (AdvisorSource<S, M>) source);
    }

    /** Looks again for a slow solution, which another page may have stored. */
    public void lookUp() {
        if (hasGame()) {
            source.lookUp();
        }
    }

    /** Picks up slow work that has ended. It may be called at any time. */
    public void tick() {
        if (hasGame()) {
            session.advice().tick();
        }
    }

    /** Takes news of a solve. */
    public void receive(SolveResult result) {
        if (hasGame()) {
            session.advice().receive(result);
        } else if (source != null) {
            source.receive(result);
        }
    }

    /** Returns what to show of the game, which must have been started. */
    public DeskView view() {
        return session.view(refusal);
    }

    /** Stops any solve, until a game is next started or restored. */
    public void close() {
        if (source != null) {
            source.close();
        }
    }
}
