package dev.dice.ai.greed.model;

/**
 * A bounded store of turn tables, which any number of advisors can share. Each
 * key has one slot, which the newest table takes; a large table takes the room
 * of the slots after it too. Threads share it without locks: entries are
 * immutable, and a lost one is only built again.
 */
public final class TableMemory {
    /** A slot has room for a table under usual rules. */
    private static final int SLOT_CELLS = 448;
    private static final int SLOT_BYTES = 3744;
    private static final int MAX_SLOTS = 1 << 22;

    private static final class Entry {
        /**
         * A 64-bit digest of the rules and the position, which spares a look
         * at memory elsewhere.
         */
        private final long key;
        private final int span;
        private final TurnTable table;

        Entry(long key, int span, TurnTable table) {
            this.key = key;
            this.span = span;
            this.table = table;
        }
    }

    private final Entry[] entries;

    /** Takes the most bytes to use. There is always room for one table. */
    public TableMemory(long maxBytes) {
        entries = new Entry[(int) Math.max(1,
                Math.min(MAX_SLOTS, maxBytes / SLOT_BYTES))];
    }

    /**
     * Returns the slots that a table of so many cells takes: a power of 2, so
     * that spans nest.
     */
    static int span(int cells) {
        int span = 1;
        while (span * SLOT_CELLS < cells) {
            span *= 2;
        }
        return span;
    }

    /**
     * Returns the table with a key, or null. Hashes that are near each other
     * never compete for a slot.
     */
    TurnTable find(int hash, long key, int span) {
        Entry entry = entries[slot(hash, span)];
        return entry != null && entry.key == key ? entry.table : null;
    }

    void keep(int hash, long key, int span, TurnTable table) {
        int slot = slot(hash, span);
        for (int wider = 2 * span; wider <= entries.length; wider *= 2) {
            Entry around = entries[slot - slot % wider];
            if (around != null && around.span >= wider) {
                entries[slot - slot % wider] = null;
            }
        }
        for (int i = slot + 1; i < Math.min(entries.length, slot + span); i++) {
            entries[i] = null;
        }
        entries[slot] = new Entry(key, span, table);
    }

    private int slot(int hash, int span) {
        return (hash & Integer.MAX_VALUE) % Math.max(1, entries.length / span)
                * span;
    }
}
