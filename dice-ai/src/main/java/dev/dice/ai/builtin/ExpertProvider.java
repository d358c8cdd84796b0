package dev.dice.ai.builtin;

import dev.dice.ai.solve.Solver;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.StrategyProvider;

/**
 * Provides {@code expert} for either game. Building it solves the two-player
 * game.
 */
final class ExpertProvider<R extends Rules<S, M>,
        S extends GameState<S, M>, M> implements StrategyProvider<R, S, M> {
    @Override
    public String id() {
        return "expert";
    }

    @Override
    public Strategy<S, M> create(R rules) {
        return new Solver().solve(rules);
    }
}
