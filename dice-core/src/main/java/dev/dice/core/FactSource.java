package dev.dice.core;

import java.util.List;

/**
 * Rules that can tell the facts of a step, as both games' do.
 * {@link Event#facts()} is the usual way in.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface FactSource<S extends GameState<S, M>, M> {
    /** Returns what a step did, in order, short of winning the game. */
    List<Fact> facts(Event<S, M> event);
}
