package dev.dice.ai.greed.strategy;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.model.TurnTableCache;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;

/** Maximises the turn's expected points, but takes any keep that wins. */
public final class MaxScore implements Strategy<GreedState, GreedMove> {

    /** One table for each least bank met, which varies on last turns. */
    private static final int CACHE_BYTES = 1 << 20;

    private final GreedRules rules;
    private final TurnTableCache tables;

    /** Plays by a compiled rule set, with a memory of its own. */
    public MaxScore(TurnModel model) {
        this(model, new TableMemory(CACHE_BYTES));
    }

    /**
     * Plays by a compiled rule set, and keeps its tables in a shared
     * memory.
     */
    public MaxScore(TurnModel model, TableMemory memory) {
        rules = model.rules();
        tables = new TurnTableCache(model, "points", memory);
    }

    private static int leastBank(GreedState state) {
        return TurnModel.units(Endgame.leastUsefulBank(state));
    }

    /** Returns what each move of a turn is worth, in points. */
    public TurnTable table(GreedState state) {
        return tables.get(new int[] {leastBank(state)}, state,
                same -> new PointStakes(leastBank(same)));
    }

    @Override
    public GreedMove choose(GreedState state, Chance chance) {
        RulesCheck.check(rules, state);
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
