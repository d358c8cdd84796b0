/** Embeds the Dice engine, and offers it a strategy. */
module com.example.dice {
    requires dev.dice.ai;

    provides dev.dice.core.greed.GreedProvider
            with com.example.dice.SteadyProvider;
}
