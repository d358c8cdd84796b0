package dev.dice.app.help;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.PossibleRolls;

/** How often a roll wins the game at once. */
public final class WinningRolls {
    private WinningRolls() {
    }

    /** Returns the chance for a roll of so many dice. */
    public static double chance(GreedRules rules, int dice) {
        PossibleRolls rolls = PossibleRolls.of(rules.laterTurn(0, dice));
        double chance = 0;
        for (int i = 0; i < rolls.size(); i++) {
            chance += rules.scoring().wins(rolls.dice(i)) ? rolls.chance(i) : 0;
        }
        return chance;
    }
}
