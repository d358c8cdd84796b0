import dev.dice.ai.builtin.GreedProviders;
import dev.dice.ai.builtin.NewDiceProviders;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.newdice.NewDiceProvider;

/** Computer players and analysis for the Dice engine. */
module dev.dice.ai {
    requires transitive dev.dice.core;

    exports dev.dice.ai.greed;
    exports dev.dice.ai.newdice;
    exports dev.dice.ai.roster;

    uses GreedProvider;
    uses NewDiceProvider;

    provides GreedProvider with
            GreedProviders.RandomGreed,
            GreedProviders.CowardGreed,
            GreedProviders.GamblerGreed,
            GreedProviders.CleverGreed;
    provides NewDiceProvider with
            NewDiceProviders.RandomNewDice,
            NewDiceProviders.CowardNewDice,
            NewDiceProviders.GamblerNewDice,
            NewDiceProviders.CleverNewDice;
}
