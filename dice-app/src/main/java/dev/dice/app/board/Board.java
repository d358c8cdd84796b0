package dev.dice.app.board;

import dev.dice.app.action.Action;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.core.DeclarationListener;
import dev.dice.core.GameState;
import java.util.List;
import java.util.Optional;

/**
 * A game's dice as a screen shows them, and the choice that a person is making
 * among them.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface Board<S extends GameState<S, M>, M>
        extends DeclarationListener<S, M> {
    /** Returns the dice as they lie. */
    BoardView view();

    /**
     * Changes the choice, or returns the move that an action makes of it.
     *
     * @throws IllegalArgumentException if the action makes no sense here
     */
    Optional<M> act(Action action);

    /** Makes a hinted move the choice. */
    void choose(M move);

    /**
     * Returns what the choice is worth, or why it is not allowed; then
     * anything else to know of it.
     */
    List<Line> verdict();

    /** Returns the commands that make a move of the choice. */
    List<Offer> offers();
}
