package dev.dice.core;

/**
 * Gives a strategy its name and builds it for a rule set. Plug-ins implement
 * the sub-interface of their game.
 *
 * @param <R> the game's rules
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface StrategyProvider<R, S, M> {
    /**
     * Returns the name that users type: letters, digits and hyphens, such as
     * {@code max-score}.
     */
    String id();

    /**
     * Builds the strategy. It may be used for many games, on several threads at
     * once.
     */
    Strategy<S, M> create(R rules);
}
