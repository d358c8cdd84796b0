package dev.dice.ai.loadout;

import dev.dice.core.greed.Loadout;

/**
 * Some dice, and how well they do.
 *
 * @param loadout the dice
 * @param expectedTurnScore the best average score of a turn; always exact
 * @param winChance the mean of the chances when going first and second
 * @param exact whether that comes from solving the game
 */
public record RatedLoadout(Loadout loadout, double expectedTurnScore,
        double winChance, boolean exact) {
}
