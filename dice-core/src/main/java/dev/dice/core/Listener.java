package dev.dice.core;

/**
 * Hears every roll and move of a game.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
@FunctionalInterface
public interface Listener<S extends GameState<S, M>, M> {
    /** Called after each step, on the thread that took it. */
    void on(Event<S, M> event);
}
