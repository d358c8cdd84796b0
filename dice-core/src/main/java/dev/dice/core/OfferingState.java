package dev.dice.core;

import java.util.Optional;

/**
 * A state in which a turn may be on offer. That is in {@link Phase#ROLL}, and
 * rolling turns the offer down, so code that knows nothing of offers starts
 * every turn afresh. Only this library implements it.
 *
 * @param <S> the game's state
 */
public interface OfferingState<S> {
    /** Returns what the current player may take over, if anything. */
    Optional<Takeover> offer();

    /**
     * Takes the offer. The dice left must then be rolled.
     *
     * @throws IllegalMoveException if there is none
     */
    S takeOver();
}
