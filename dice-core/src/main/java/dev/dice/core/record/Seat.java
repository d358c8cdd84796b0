package dev.dice.core.record;

import dev.dice.core.Player;
import dev.dice.core.text.Text;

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

    static Seat of(Player<?, ?> player) {
        return new Seat(player.name(), player.strategyId());
    }

    /**
     * Reads what {@link #written} writes. A name is all between the outer
     * quotes, so nothing in it needs escaping.
     */
    static Seat parse(String text) {
        String name = Text.afterFirstWord(text);
        if (name.length() < 2 || !name.startsWith("\"")
                || !name.endsWith("\"")) {
            throw new IllegalArgumentException(
                    "Write a player as in: player human \"Ada\"");
        }
        return new Seat(name.substring(1, name.length() - 1),
                Text.firstWord(text));
    }

    String written() {
        return strategyId + " \"" + name + "\"";
    }
}
