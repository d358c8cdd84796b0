package dev.dice.app.board;

/**
 * What a player decides: a move, or the answer to a turn on offer.
 *
 * @param move the move; null for an answer
 * @param takesOver whether the answer is to take the turn over
 * @param <M> the game's move
 */
public record Decision<M>(M move, boolean takesOver) {

    /** Returns a move as a decision. */
    public static <M> Decision<M> of(M move) {
        return new Decision<>(move, false);
    }

    /** Returns the answer to a turn on offer. */
    public static <M> Decision<M> answer(boolean takesOver) {
        return new Decision<>(null, takesOver);
    }

    /** Tells whether it answers an offer. */
    public boolean isAnswer() {
        return move == null;
    }
}
