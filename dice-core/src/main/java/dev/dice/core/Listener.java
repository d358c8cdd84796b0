package dev.dice.core;

/**
 * Hears every roll and move of a game.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
@FunctionalInterface
public interface Listener<S extends GameState<S, M>, M> {
    /**
     * Called after each step, on the thread that took it. It must not take a
     * step itself. If it throws, the step stands, later listeners miss the
     * event, and the exception reaches whoever took the step.
     */
    void on(Event<S, M> event);
}
