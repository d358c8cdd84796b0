package dev.dice.ai.greed.turn;

import dev.dice.ai.internal.MadeFor;
import dev.dice.core.Chance;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;

/** Maximises the turn's expected points, but takes any keep that wins. */
public final class MaxScore implements Strategy<GreedState, GreedMove> {
    private static final int ROWS = 128;

    /** One table for each least bank met, which varies on last turns. */
    private static final int CACHE_BYTES = 1 << 20;

    private final GreedRules rules;
    private final TableCache tables;

    /** Plays by a compiled rule set. */
    public MaxScore(TurnModel model) {
        rules = model.rules();
        tables = new TableCache(model, ROWS, 1, CACHE_BYTES);
    }

    private static int leastBank(GreedState state) {
        return TurnModel.units(Endgame.leastUsefulBank(state));
    }

    TurnTable table(GreedState state) {
        return tables.get(new int[] {leastBank(state)}, state,
                same -> new PointStakes(leastBank(same)));
    }

    @Override
    public GreedMove choose(GreedState state, Chance chance) {
        MadeFor.check(rules, state);
        GreedMove win = Endgame.winningBank(state);
        if (win != null) {
            return win;
        }
        TurnTable table = table(state);
        GreedMove best = table.clearBest(state, 0);
        return best == null ? firstOfEquals(state, table) : best;
    }

    /**
     * When no bank is within reach, every move is worth nothing, and this is
     * the best keep.
     */
    private static GreedMove firstOfEquals(GreedState state, TurnTable table) {
        Turn turn = state.turn();
        GreedMove best = turn.bestKeep().andRoll();
        for (GreedMove move : state.legalMoves()) {
            if (table.of(turn, move) > table.of(turn, best)) {
                best = move;
            }
        }
        return best;
    }
}
