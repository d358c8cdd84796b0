package dev.dice.core;

import java.util.List;

/**
 * One game under one set of house rules. Immutable, and equal when the settings
 * are. Only this library implements it, and later releases may add methods.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface Rules<S extends GameState<S, M>, M> {
    /** Returns which game this is. */
    Game game();

    /** Returns the value of every setting. */
    Settings settings();

    /**
     * Returns the same game under other settings.
     *
     * @throws IllegalArgumentException if they do not fit together
     */
    Rules<S, M> with(Settings settings);

    /**
     * Changes one setting.
     *
     * @throws IllegalArgumentException if the value is not allowed
     */
    <T> Rules<S, M> with(Setting<T> setting, T value);

    /** Returns the winning score. */
    int target();

    /** Returns how many may play; two always may. */
    int maxPlayers();

    /**
     * Returns the state before the first turn.
     *
     * @throws IllegalArgumentException if so many cannot play
     */
    S start(int players);

    /**
     * Returns a position met at a real table, with seat 0 about to start a
     * turn.
     *
     * @param scores the scores in playing order
     * @throws IllegalArgumentException if no game could stand so
     */
    S position(int... scores);

    /** Explains the rules in force in plain English, a paragraph an item. */
    List<String> explain();

    /**
     * Puts an event into words; {@link Event#announcements()} is the usual way
     * in.
     */
    List<Announcement> announce(Event<S, M> event);
}
