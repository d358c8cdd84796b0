package dev.dice.ai.greed.model;

import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;

/**
 * One player's turn tables by position, solved when first needed and kept in a
 * {@link TableMemory}.
 */
public final class TurnTableCache {
    /** Keeps a slot's number clear of overflow. */
    private static final int OFFSET_MASK = 0xffffff;

    /** A table for totals beyond those that the memory keeps. */
    private record RichTable(long key, int to, TurnTable table) {
    }

    private final TurnModel model;
    private final Outlook outlook;
    private final TableMemory memory;
    private final long owner;

    /**
     * The last two, as a turn may go to and fro at the seam. Threads may race,
     * as any of them would build the same values.
     */
    private final RichTable[] rich = new RichTable[2];

    /**
     * Takes the outlook that gives the stakes, and a word for it. Caches with
     * the same rules and word share their tables.
     */
    public TurnTableCache(TurnModel model, Outlook outlook, String valuation,
            TableMemory memory) {
        this.model = model;
        this.outlook = outlook;
        this.memory = memory;
        String name = valuation + " " + model.lookahead() + " " + model.rules();
        long digest = 0;
        for (int i = 0; i < name.length(); i++) {
            digest = SplitMix64.derive(digest, name.charAt(i));
        }
        owner = digest;
    }

    /** Tells whether a turn is too rich for the tables that are kept. */
    public boolean isRich(Turn turn) {
        return top(turn) >= model.tableRows();
    }

    private int top(Turn turn) {
        return model.units(turn.hasRoll() ? turn.pointsWith(turn.bestKeep())
                : turn.points());
    }

    /**
     * Returns a table that covers the turn's total and every keep on offer.
     * Positions whose numbers are within the target do not collide while there
     * is room.
     */
    public TurnTable get(GreedState state) {
        int[] position = outlook.position(state);
        int top = top(state.turn());
        int radix = model.target() + 1;
        TurnModel own = model.ofSeat(state.seat());
        int hash = state.hasLoadedDice() ? state.seat() : 0;
        long key = SplitMix64.derive(owner + position.length, hash);
        for (int number : position) {
            hash = hash * radix + number;
            key = SplitMix64.derive(key, number);
        }
        if (top >= own.tableRows()) {
            return richTable(own, key, top, state);
        }
        int span = own.tableSpan();
        hash += (int) owner & OFFSET_MASK;
        TurnTable table = memory.find(hash, key, span);
        if (table == null) {
            table = new TurnTable(own, outlook.stakes(state), 0,
                    own.tableRows());
            memory.keep(hash, key, span, table);
        }
        return table;
    }

    /**
     * So rich a turn is too rare to keep, but its next rolls should not each
     * solve it again.
     */
    private TurnTable richTable(TurnModel own, long key, int top,
            GreedState state) {
        int from = model.units(state.turn().points());
        int rows = own.richRows();
        int to = top + rows - (top - own.tableRows()) % rows;
        int slot = to / rows % rich.length;
        RichTable known = rich[slot];
        if (known == null || known.key != key || known.to != to
                || known.table.from() > from) {
            known = new RichTable(key, to,
                    new TurnTable(own, outlook.stakes(state), from, to));
            rich[slot] = known;
        }
        return known.table;
    }
}
