package dev.dice.ai.greed;

import dev.dice.ai.greed.turn.Endgame;
import dev.dice.core.Chance;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;

/** Takes the best keep, and leaves it to a nerve whether to bank. */
final class BestKeepStrategy implements Strategy<GreedState, GreedMove> {
    private final Nerve nerve;

    BestKeepStrategy(Nerve nerve) {
        this.nerve = nerve;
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
                && nerve.banks(state, points, turn.diceAfter(keep), chance)
                && state.mayBank(keep);
        return banks ? keep.andBank() : keep.andRoll();
    }
}
