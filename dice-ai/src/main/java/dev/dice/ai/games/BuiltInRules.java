package dev.dice.ai.games;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.newdice.NewDiceRules;

/** Tells this library's rules from a class of the caller's own. */
public final class BuiltInRules {
    private BuiltInRules() {
    }

    /**
     * Returns the game that some rules belong to.
     *
     * @param wanted what the caller is after, such as "a solver"
     * @throws IllegalArgumentException if they are not this library's
     */
    public static Game gameOf(Rules<?, ?> rules, String wanted) {
        if (rules instanceof GreedRules || rules instanceof NewDiceRules) {
            return rules.game();
        }
        throw new IllegalArgumentException(
                "Only GreedRules and NewDiceRules have " + wanted + ", not "
                        + rules.getClass().getName() + ".");
    }
}
