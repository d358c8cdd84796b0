package com.example.dice;

import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.testing.GreedArbitraries;
import dev.dice.testing.StrategyContract;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.PropertyDefaults;

/** Our strategy moves legally, whatever the house rules. */
@PropertyDefaults(tries = 200)
class SteadyTest implements StrategyContract<GreedState, GreedMove> {
    @Override
    public Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Override
    public Strategy<GreedState, GreedMove> strategy(GreedState state) {
        return new SteadyProvider().create(state.rules());
    }
}
