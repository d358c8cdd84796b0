package com.example.dice;

import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;

/**
 * A plug-in: takes the best keep, and banks once few dice are left or the
 * target is in hand.
 */
public final class SteadyProvider implements GreedProvider {
    private static final int FEW_DICE = 3;

    @Override
    public String id() {
        return "steady";
    }

    @Override
    public Strategy<GreedState, GreedMove> create(GreedRules rules) {
        return (state, chance) -> {
            Turn turn = state.turn();
            Keep keep = turn.bestKeep();
            int total = state.score(state.seat()) + turn.pointsWith(keep);
            boolean enough =
                    state.isFinalRound() ? total > state.bestOpponentScore()
                            : total >= rules.target()
                                    || turn.diceAfter(keep) <= FEW_DICE;
            return enough && state.mayBank(keep) ? keep.andBank()
                    : keep.andRoll();
        };
    }
}
