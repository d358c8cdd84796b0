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
    private final boolean tookOver;
    private final double lost;

    Mistake(long turn, S state, M played, M better, double lost) {
        this(turn, state, played, better, false, lost);
    }

    Mistake(long turn, S state, boolean tookOver, double lost) {
        this(turn, state, null, null, tookOver, lost);
    }

    private Mistake(long turn, S state, M played, M better, boolean tookOver,
            double lost) {
        this.tookOver = tookOver;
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

    /**
     * Tells whether the decision was the answer to a turn on offer. It then
     * has no moves.
     */
    public boolean isTakeover() {
        return played == null;
    }

    /** Tells whether such an offer was taken; otherwise it should have been. */
    public boolean tookOver() {
        return tookOver;
    }

    /** Returns the move made; null for a takeover. */
    public M played() {
        return played;
    }

    /** Returns the best move; null for a takeover. */
    public M better() {
        return better;
    }

    /** Returns the winning chance given away. */
    public double lost() {
        return lost;
    }
}
