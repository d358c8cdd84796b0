package dev.dice.app.desk;

/**
 * Something that the current player may do.
 *
 * @param move the move; null for an answer to an offer
 * @param step what follows
 * @param label its name on the main key
 * @param words how the list shows it
 * @param <S> the game's state
 * @param <M> the game's move
 */
record ListedMove<S, M>(M move, Step<S> step, String label,
        DeskView.Move words) {
}
