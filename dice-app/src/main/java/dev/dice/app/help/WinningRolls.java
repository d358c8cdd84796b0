package dev.dice.app.help;

import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Scoring;

/** How often a roll wins the game at once. */
public final class WinningRolls {
    private WinningRolls() {
    }

    /** Returns the chance for a roll of so many dice. */
    public static double chance(Scoring scoring, int dice) {
        double chance = 0;
        for (DistinctRoll roll : DistinctRoll.all(dice)) {
            chance += scoring.wins(roll.dice()) ? roll.chance() : 0;
        }
        return chance;
    }
}
