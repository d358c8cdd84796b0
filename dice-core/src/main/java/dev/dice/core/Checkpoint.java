package dev.dice.core;

import java.util.Objects;

/**
 * All that a {@link Moderator} needs, besides the players and the seed, to go
 * on with a game exactly: its state, and how many steps led there.
 *
 * @param state the game as it stands
 * @param rolls the rolls made
 * @param moves the moves made
 * @param turns the turns completed
 * @param declarations the other steps, each a {@link Declaration}
 * @param <S> the game's state
 */
public record Checkpoint<S>(S state, long rolls, long moves, long turns,
        long declarations) {
    /** Refuses a negative count. */
    public Checkpoint {
        Objects.requireNonNull(state);
        if (rolls < 0 || moves < 0 || turns < 0 || declarations < 0) {
            throw new IllegalArgumentException(
                    "Rolls, moves and turns are counted from 0.");
        }
    }

    /** Returns the checkpoint of a position, with every count at 0. */
    public static <S> Checkpoint<S> at(S state) {
        return new Checkpoint<>(state, 0, 0, 0, 0);
    }
}
