package dev.dice.core;

/**
 * A step that is neither a roll nor a move, such as taking over a turn or
 * resigning. Only a {@link DeclarationListener} hears it. A resignation can end
 * the game, and no {@link Event} then tells of the win.
 *
 * @param fact what was declared, and by which seat
 * @param player who is in that seat
 * @param before the state before the step
 * @param after the state after it
 * @param <S> the game's state
 * @param <M> the game's move
 */
public record Declaration<S, M>(Fact fact, Player<S, M> player, S before,
        S after) {
    /** Returns it in English. */
    public Announcement announcement() {
        return English.of(fact, player.name());
    }

    @Override
    public String toString() {
        return announcement().text();
    }
}
