package dev.dice.core.record;

import dev.dice.core.Player;

/**
 * A player as a record knows them.
 *
 * @param name the player's name
 * @param strategyId their strategy's id, or {@link Player#HUMAN}
 */
public record Seat(String name, String strategyId) {
    /** Tells whether this is a person. */
    public boolean isHuman() {
        return strategyId.equals(Player.HUMAN);
    }
}
