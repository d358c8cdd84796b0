package dev.dice.ai.greed.model;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.dice.core.greed.GreedState;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class TurnTableCacheTest {
    private static final int ROWS = new TurnModel(greed("basic")).tableRows();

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
    void solvesARicherTurnOnceAndApart() {
        TurnTable usual = table(0, start);
        int points = ROWS * start.rules().pointStep();
        TurnTable rich =
                table(0, start.withTurn(points + start.rules().pointStep(), 1));

        assertSame(rich, table(0,
                start.withTurn(points + 2 * start.rules().pointStep(), 1)));
        assertEquals(ROWS, table(0, start.withTurn(points, 1)).bank(ROWS, 1));
        assertNotSame(table(0, start.withTurn(points, 1)),
                table(1, start.withTurn(points, 1)));
        assertSame(usual, table(0, start));
    }

    @Test
    void sharesATableOnlyUnderTheSameRulesAndValuation() {
        TableMemory memory = new TableMemory(1);
        BiFunction<String, String, TurnTable> get = (rules,
                valuation) -> new TurnTableCache(new TurnModel(greed(rules)),
                        valuation, memory).get(new int[1],
                                greed(rules).start(2),
                                same -> new PointStakes(0));
        TurnTable first = get.apply("basic", "points");

        assertSame(first, get.apply("basic", "points"));
        TurnTable second = get.apply("basic", "chances");
        assertNotSame(first, second);
        assertNotSame(second, get.apply("greed", "chances"));
    }
}
