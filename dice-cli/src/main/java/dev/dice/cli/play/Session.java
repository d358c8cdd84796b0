package dev.dice.cli.play;

import dev.dice.cli.io.Failure;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.internal.Text;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One game being played, whichever way it is shown.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Session<S extends GameState<S, M>, M> {
    private final Moderator<S, M> game;

    Session(Moderator<S, M> game) {
        this.game = game;
    }

    /** Returns the game. */
    public Moderator<S, M> game() {
        return game;
    }

    /**
     * Makes the roll or computer move that is due, and blames a strategy that
     * fails by name.
     */
    public void step() {
        if (game.state().phase() == Phase.ROLL) {
            game.step();
            return;
        }
        M move;
        try {
            move = game.computerMove();
            game.state().play(move);
        } catch (RuntimeException e) {
            throw new Failure(game.currentPlayer() + " could not move: " + e,
                    e);
        }
        game.play(move);
    }

    /** Returns everyone's score on one line. */
    public String scores() {
        return IntStream.range(0, game.players().size())
                .mapToObj(seat -> game.players().get(seat) + " "
                        + Text.number(game.state().score(seat)))
                .collect(Collectors.joining(" | "));
    }
}
