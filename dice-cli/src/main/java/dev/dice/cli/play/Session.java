package dev.dice.cli.play;

import dev.dice.ai.Advisor;
import dev.dice.ai.internal.Seating;
import dev.dice.ai.table.AdviceWords;
import dev.dice.cli.io.Failure;
import dev.dice.core.GameState;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One game being played, whichever way it is shown, with its hints and its
 * tutor.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Session<S extends GameState<S, M>, M> {
    private static final int HINTS = 3;

    private final Moderator<S, M> game;
    private final Analyst<S, M> analyst;
    private final boolean tutor;
    private Supplier<Waiting> waiting;

    Session(Moderator<S, M> game, Analyst<S, M> analyst, boolean tutor) {
        this.game = game;
        this.analyst = analyst;
        this.tutor = tutor;
    }

    /** Returns the game. */
    public Moderator<S, M> game() {
        return game;
    }

    /** Says how to wait for a solve. */
    public void waitWith(Supplier<Waiting> how) {
        waiting = how;
    }

    /**
     * Starts solving in the background; call it once the player has something
     * to look at. Unless eager, only for an expert or a tutor.
     */
    public void prepare(boolean eager) {
        if (eager || tutor
                || game.players().stream().anyMatch(Session::isExpert)) {
            analyst.start();
        }
    }

    private static boolean isExpert(Player<?, ?> player) {
        return player.strategyId().equals(Seating.EXPERT);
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
        if (isExpert(game.currentPlayer())) {
            analyst.await(waiting);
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

    /**
     * Returns what the tutor, if there is one, says of a move about to be made.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public Optional<String> judge(M move) {
        game.state().play(move);
        return tutor
                ? AdviceWords.tutor(analyst.await(waiting), game.state(), move)
                : Optional.empty();
    }

    /** Returns the best move. */
    public M bestMove() {
        return analyst.await(waiting).rank(game.state()).get(0).move();
    }

    /** Returns the best few moves in words. */
    public List<String> hints() {
        Advisor<S, M> advisor = analyst.await(waiting);
        S state = game.state();
        return advisor.rank(state).stream().limit(HINTS)
                .map(rated -> AdviceWords.rated(state, rated,
                        advisor.isExact(state)))
                .toList();
    }

    /** Returns everyone's score on one line. */
    public String scores() {
        return IntStream.range(0, game.players().size())
                .mapToObj(seat -> game.players().get(seat) + " "
                        + Text.number(game.state().score(seat)))
                .collect(Collectors.joining(" | "));
    }

    /** Leaves the game. */
    public void close() {
        analyst.stop();
    }
}
