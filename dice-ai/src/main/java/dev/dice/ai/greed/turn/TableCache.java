package dev.dice.ai.greed.turn;

import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import java.util.function.Function;

/**
 * Turn tables by position, within a bound on memory. Each position has one
 * slot, which the newest table takes. Threads share it without locks: entries
 * are immutable, and a lost one is only built again.
 */
final class TableCache {
    private static final class Entry {
        /**
         * A 64-bit digest of the position, which spares a look at memory
         * elsewhere.
         */
        private final long key;
        private final TurnTable table;

        Entry(long key, TurnTable table) {
            this.key = key;
            this.table = table;
        }
    }

    private final TurnModel model;
    private final int rows;
    private final int radix;
    private final Entry[] entries;

    /**
     * Keeps the first rows of each table. Positions whose numbers are below the
     * radix do not collide while there is room.
     */
    TableCache(TurnModel model, int rows, int radix, int maxBytes) {
        this.model = model;
        this.rows = rows;
        this.radix = radix;
        entries = new Entry[Math.max(1, maxBytes / TurnTable.bytes(rows))];
    }

    /** Returns a table that covers the turn's total and every keep on offer. */
    TurnTable get(int[] position, GreedState state,
            Function<GreedState, Stakes> stakes) {
        Turn turn = state.turn();
        int top = TurnModel.units(turn.hasRoll()
                ? turn.pointsWith(turn.bestKeep()) : turn.points());
        // So rich a turn is rare enough to be solved on the spot.
        if (top >= rows) {
            return new TurnTable(model, stakes.apply(state),
                    TurnModel.units(turn.points()), top + 1);
        }
        int hash = 0;
        long key = position.length;
        for (int number : position) {
            hash = hash * radix + number;
            key = SplitMix64.derive(key, number);
        }
        int slot = (hash & Integer.MAX_VALUE) % entries.length;
        Entry entry = entries[slot];
        if (entry == null || entry.key != key) {
            entry = new Entry(key,
                    new TurnTable(model, stakes.apply(state), 0, rows));
            entries[slot] = entry;
        }
        return entry.table;
    }
}
