package dev.dice.ai.greed.model;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import org.junit.jupiter.api.Test;

class TableMemoryTest {
    private static final int FOUR_SLOTS = 16_000;

    @Test
    void aLargeTableAndThoseWhoseRoomItTakesEvictEachOther() {
        TurnTable table = new TurnTable(new TurnModel(greed("basic")),
                new PointStakes(0), 0, 1);
        TableMemory memory = new TableMemory(FOUR_SLOTS);
        memory.keep(1, 1, 1, table);
        memory.keep(2, 2, 1, table);
        memory.keep(0, 0, 2, table);
        assertNull(memory.find(1, 1, 1));
        assertSame(table, memory.find(2, 2, 1));
        assertSame(table, memory.find(0, 0, 2));
        memory.keep(1, 1, 1, table);
        assertNull(memory.find(0, 0, 2));
    }
}
