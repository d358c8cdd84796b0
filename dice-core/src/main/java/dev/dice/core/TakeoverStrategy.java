package dev.dice.core;

/**
 * A strategy that also answers the offer of a banked turn. Any other starts
 * every turn afresh.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface TakeoverStrategy<S, M> extends Strategy<S, M> {
    /**
     * Tells whether to take the offer.
     *
     * @param state a state with an {@link OfferingState#offer()}
     * @param chance fixed by the seed, the seat and the number of moves made
     */
    boolean takesOver(S state, Chance chance);
}
