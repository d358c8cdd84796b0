import dev.dice.ai.builtin.GreedProviders;
import dev.dice.ai.builtin.NewDiceProviders;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.newdice.NewDiceProvider;

/** Computer players and analysis for the Dice engine. */
module dev.dice.ai {
    requires transitive dev.dice.core;
    requires org.slf4j;

    exports dev.dice.ai;
    exports dev.dice.ai.arena;
    exports dev.dice.ai.greed;
    exports dev.dice.ai.newdice;
    exports dev.dice.ai.newdice.odds;
    exports dev.dice.ai.review;
    exports dev.dice.ai.roster;
    exports dev.dice.ai.solve;

    uses GreedProvider;
    uses NewDiceProvider;

    provides GreedProvider with
            GreedProviders.RandomGreed,
            GreedProviders.CowardGreed,
            GreedProviders.GamblerGreed,
            GreedProviders.CleverGreed,
            GreedProviders.MaxScoreGreed,
            GreedProviders.CardGreed,
            GreedProviders.ExpertGreed;
    provides NewDiceProvider with
            NewDiceProviders.RandomNewDice,
            NewDiceProviders.CowardNewDice,
            NewDiceProviders.GamblerNewDice,
            NewDiceProviders.CleverNewDice,
            NewDiceProviders.ExpertNewDice;
}
