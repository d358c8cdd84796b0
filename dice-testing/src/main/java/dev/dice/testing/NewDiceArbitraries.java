package dev.dice.testing;

import dev.dice.core.newdice.NewDiceRules;
import net.jqwik.api.Arbitrary;

/** The rules of A New Dice Game. */
public final class NewDiceArbitraries {
    private NewDiceArbitraries() {
    }

    /** Returns small games, which shrink to the smallest. */
    public static Arbitrary<NewDiceRules> rules() {
        return DiceArbitraries.mixes(NewDiceRules.STANDARD, """
                target 1 7 20 33
                max-dice 1 3 6
                max-sides 2 4 7
                """);
    }
}
