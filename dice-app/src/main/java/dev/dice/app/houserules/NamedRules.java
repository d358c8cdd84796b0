package dev.dice.app.houserules;

import dev.dice.app.players.Seating;
import dev.dice.core.Rules;

/**
 * A rule set of either game, and what a person calls it.
 *
 * @param name checked as a player's name is, and only ever text
 * @param rules the game and its settings
 */
public record NamedRules(String name, Rules<?, ?> rules) {
    /**
     * Drops the spaces around the name.
     *
     * @throws IllegalArgumentException if the name is refused
     */
    public NamedRules {
        name = Seating.checkedName(name);
    }
}
