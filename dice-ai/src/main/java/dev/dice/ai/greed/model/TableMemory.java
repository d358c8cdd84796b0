package dev.dice.ai.greed.model;

/**
 * A bounded store of turn tables, which any number of advisors can share. Each
 * key has one slot, which the newest table takes. Threads share it without
 * locks: entries are immutable, and a lost one is only built again.
 */
public final class TableMemory {
    /** A table holds the turn totals below 3,200 points. */
    static final int ROWS = 64;

    private static final int MAX_SLOTS = 1 << 22;

    private static final class Entry {
        /**
         * A 64-bit digest of the rules and the position, which spares a look
         * at memory elsewhere.
         */
        private final long key;
        private final TurnTable table;

        Entry(long key, TurnTable table) {
            this.key = key;
            this.table = table;
        }
    }

    private final Entry[] entries;

    /** Takes the most bytes to use. There is always room for one table. */
    public TableMemory(long maxBytes) {
        entries = new Entry[(int) Math.max(1,
                Math.min(MAX_SLOTS, maxBytes / TurnTable.bytes(ROWS)))];
    }

    /**
     * Returns the table with a key, or null. Hashes that are near each other
     * never compete for a slot.
     */
    TurnTable find(int hash, long key) {
        Entry entry = entries[slot(hash)];
        return entry != null && entry.key == key ? entry.table : null;
    }

    void keep(int hash, long key, TurnTable table) {
        entries[slot(hash)] = new Entry(key, table);
    }

    private int slot(int hash) {
        return (hash & Integer.MAX_VALUE) % entries.length;
    }
}
