package dev.dice.ai.builtin;

import dev.dice.core.Strategy;
import dev.dice.core.StrategyProvider;

/** Stands in for an enum constant, which a service loader cannot construct. */
abstract class ForwardingProvider<R, S, M>
        implements StrategyProvider<R, S, M> {
    private final StrategyProvider<R, S, M> bot;

    ForwardingProvider(StrategyProvider<R, S, M> bot) {
        this.bot = bot;
    }

    @Override
    public String id() {
        return bot.id();
    }

    @Override
    public Strategy<S, M> create(R rules) {
        return bot.create(rules);
    }
}
