package dev.dice.ai.greed.strategy;

import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;

/** Takes the best keep, and leaves it to a policy whether to bank. */
public final class BestKeepStrategy
        implements TakeoverStrategy<GreedState, GreedMove> {
    private final BankPolicy policy;

    /** Takes the policy. */
    public BestKeepStrategy(BankPolicy policy) {
        this.policy = policy;
    }

    @Override
    public GreedMove choose(GreedState state, Chance chance) {
        Turn turn = state.turn();
        Keep keep = turn.bestKeep();
        int points = turn.pointsWith(keep);
        GreedMove win = Endgame.winningBank(state);
        if (win != null) {
            return win;
        }
        boolean banks = points >= Endgame.leastUsefulBank(state)
                && policy.banks(state, points, turn.diceAfter(keep), chance)
                && state.mayBank(keep);
        return banks ? keep.andBank() : keep.andRoll();
    }

    @Override
    public boolean takesOver(GreedState state, Chance chance) {
        Takeover offer = state.offer().orElse(null);
        return offer != null && offer.points() < state.mostTotal()
                && policy.takesOver(offer, chance);
    }
}
