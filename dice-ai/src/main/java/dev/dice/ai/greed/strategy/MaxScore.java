package dev.dice.ai.greed.strategy;

import dev.dice.ai.greed.model.Outlook;
import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.model.TurnTableCache;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;

/** Maximises the turn's expected points, but takes any keep that wins. */
public final class MaxScore
        implements TakeoverStrategy<GreedState, GreedMove>, Outlook {
    /** One table for each least bank met, which varies on last turns. */
    private static final int CACHE_BYTES = 1 << 20;

    private final TurnModel model;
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
        this.model = model;
        tables = new TurnTableCache(model, this, "points", memory);
    }

    @Override
    public int[] position(GreedState state) {
        return new int[] {model.units(state.mostTotal()),
                model.units(Endgame.leastUsefulBank(state))};
    }

    @Override
    public Stakes stakes(GreedState state) {
        return new PointStakes(model.units(Endgame.leastUsefulBank(state)),
                model.units(state.mostTotal()));
    }

    /** Returns what each move of a turn is worth, in units. */
    public TurnTable table(GreedState state) {
        return tables.get(state);
    }

    @Override
    public GreedMove choose(GreedState state, Chance chance) {
        RulesCheck.check(model.rules(), state);
        GreedMove win = Endgame.winningBank(state);
        return win != null ? win : richest(state, table(state));
    }

    /** Returns the move worth most by a state's {@link #table}. */
    public GreedMove richest(GreedState state, TurnTable table) {
        GreedMove best = table.clearBest(state, 0);
        return best == null ? firstOfEquals(state, table) : best;
    }

    @Override
    public boolean takesOver(GreedState state, Chance chance) {
        RulesCheck.check(model.rules(), state);
        GreedState taken = state.takeOver();
        return table(taken).roll(taken.turn())
                > table(state).roll(state.turn());
    }

    /**
     * When no bank is within reach, every move is worth nothing, and this is
     * the best keep.
     */
    private static GreedMove firstOfEquals(GreedState state, TurnTable table) {
        Turn turn = state.turn();
        GreedMove best = turn.bestKeep().andRoll();
        for (GreedMove move : state.legalMoves()) {
            if (table.gain(turn, move) > table.gain(turn, best)) {
                best = move;
            }
        }
        return best;
    }
}
