package dev.dice.cli.screen;

import dev.dice.core.GameState;
import dev.dice.core.Listener;
import dev.dice.core.greed.GreedState;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;

/** The part of the screen, and of the keys, that differs between the games. */
interface Board<S extends GameState<S, M>, M> extends Listener<S, M> {
    /**
     * Draws the dice and, if a person is choosing, what their choice would do.
     */
    List<AttributedString> draw(S state, boolean choosing);

    /** Returns what to show beside the current player's score. */
    String turnNote(S state);

    /**
     * Takes a key while a person chooses; returns their move once they make
     * one.
     */
    Optional<M> press(S state, Key key);

    /** Sets the choice to a hinted move, without making it. */
    void suggest(M move);

    /** Returns the keys for choosing, short enough for the bottom line. */
    String keys();

    /** Returns the keys for choosing, explained. */
    List<String> help();

    /** Returns the board for a game. */
    @SuppressWarnings("unchecked") // each board takes its own game's types
    static <S extends GameState<S, M>, M> Board<S, M> of(Look look, S state) {
        return (Board<S, M>) (state instanceof GreedState greed
                ? new GreedBoard(look, greed) : new NewDiceBoard(look));
    }
}
