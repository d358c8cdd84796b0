package dev.dice.ai.estimate;

import dev.dice.core.Strategy;

/**
 * An advisor that also knows how the players who are not to move stand.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface MultiplayerAdvisor<S, M> extends Strategy<S, M> {
    /**
     * Returns every seat's chance in a game that goes on, given the
     * mover's.
     */
    double[] chances(S state, double moverChance);
}
