package dev.dice.ai.greed.model;

import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import java.util.function.Function;

/**
 * One player's turn tables by position, solved when first needed and kept in a
 * {@link TableMemory}.
 */
public final class TurnTableCache {
    /** Keeps a slot's number clear of overflow. */
    private static final int OFFSET_MASK = 0xffffff;

    private final TurnModel model;
    private final TableMemory memory;
    private final long owner;

    /**
     * Takes a word for how the stakes are valued. Caches with the same rules
     * and word share their tables.
     */
    public TurnTableCache(TurnModel model, String valuation,
            TableMemory memory) {
        this.model = model;
        this.memory = memory;
        String name = valuation + " " + model.rules();
        long digest = 0;
        for (int i = 0; i < name.length(); i++) {
            digest = SplitMix64.derive(digest, name.charAt(i));
        }
        owner = digest;
    }

    /**
     * Returns a table that covers the turn's total and every keep on offer.
     * Positions whose numbers are within the target do not collide while there
     * is room.
     */
    public TurnTable get(int[] position, GreedState state,
            Function<GreedState, Stakes> stakes) {
        Turn turn = state.turn();
        int top = TurnModel.units(turn.hasRoll()
                ? turn.pointsWith(turn.bestKeep()) : turn.points());
        // So rich a turn is rare enough to be solved on the spot.
        if (top >= TableMemory.ROWS) {
            return new TurnTable(model, stakes.apply(state),
                    TurnModel.units(turn.points()), top + 1);
        }
        int radix = model.target() + 1;
        int hash = 0;
        long key = owner + position.length;
        for (int number : position) {
            hash = hash * radix + number;
            key = SplitMix64.derive(key, number);
        }
        hash += (int) owner & OFFSET_MASK;
        TurnTable table = memory.find(hash, key);
        if (table == null) {
            table = new TurnTable(model, stakes.apply(state), 0,
                    TableMemory.ROWS);
            memory.keep(hash, key, table);
        }
        return table;
    }
}
