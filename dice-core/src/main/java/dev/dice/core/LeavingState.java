package dev.dice.core;

/**
 * A state that a player can leave, as both games' are. Only this library
 * implements it.
 *
 * @param <S> the game's state
 */
public interface LeavingState<S> {
    /**
     * Returns the game after a player has left it. Their seat keeps its number
     * and its score, but is passed over and cannot win. A turn of theirs is
     * dropped, and the last player to remain wins.
     *
     * @throws IllegalArgumentException if they have left, or play alone
     * @throws IllegalStateException if the game is over
     */
    S afterLeaving(int seat);

    /** Tells whether a seat has left the game. */
    boolean hasLeft(int seat);
}
