package dev.dice.app.board;

import java.util.List;

/**
 * What decisions are judged by: the chance to win or, for one player alone,
 * points. Judging is slow work.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface Measure<S, M> {

    /** A decision and what it is worth. */
    record Rated<M>(Decision<M> decision, double worth) {
    }

    /** Returns the moves that are due, best first. */
    List<Rated<M>> rankMoves(S state);

    /** Returns what a legal move is worth. */
    double afterMove(S state, M move);

    /** Returns what a roll that is due is worth. */
    double beforeRoll(S state);

    /** Returns how much a decision may give away before the tutor objects. */
    double tolerance();

    /** Writes a decision's worth, such as "54.2%". */
    String figure(S state, Rated<M> rated);

    /** Returns the words that follow a decision's figure, such as "to win". */
    String unit(Decision<M> decision);
}
