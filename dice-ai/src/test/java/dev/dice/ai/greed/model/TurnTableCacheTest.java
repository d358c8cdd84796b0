package dev.dice.ai.greed.model;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;

class TurnTableCacheTest {
    private static final int ROWS = TableMemory.ROWS;

    private final GreedState start = greed("basic").start(2);
    private final TurnTableCache oneSlot = new TurnTableCache(
            new TurnModel(start.rules()), "points", new TableMemory(1));

    private TurnTable table(int position, GreedState state) {
        return oneSlot.get(new int[] {position}, state,
                same -> new PointStakes(0));
    }

    @Test
    void keepsATableUntilAnotherPositionTakesItsSlot() {
        TurnTable first = table(0, start);
        assertSame(first, table(0, start));
        assertNotSame(first, table(1, start));
        assertNotSame(first, table(0, start));
    }

    @Test
    void solvesARicherTurnOnTheSpot() {
        TurnTable usual = table(0, start);
        assertEquals(ROWS,
                table(0, start.withTurn(ROWS * GreedSettings.POINT_STEP, 1))
                        .bank(ROWS));
        assertSame(usual, table(0, start));
    }
}
