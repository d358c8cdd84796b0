package dev.dice.ai.review;

import dev.dice.core.GameState;

/**
 * A decision that gave away winning chance. Immutable.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Mistake<S extends GameState<S, M>, M> {
    private final long turn;
    private final S state;
    private final M played;
    private final M better;
    private final double lost;

    Mistake(long turn, S state, M played, M better, double lost) {
        this.turn = turn;
        this.state = state;
        this.played = played;
        this.better = better;
        this.lost = lost;
    }

    /** Returns the turn's number, from 1. */
    public long turn() {
        return turn;
    }

    /** Returns the state that the player faced. */
    public S state() {
        return state;
    }

    /** Returns the move made. */
    public M played() {
        return played;
    }

    /** Returns the best move. */
    public M better() {
        return better;
    }

    /** Returns the winning chance given away. */
    public double lost() {
        return lost;
    }
}
