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
    private final Numbered outlook = new Numbered();
    private final TurnTableCache oneSlot =
            new TurnTableCache(new TurnModel(start.rules()), outlook, "points",
                    new TableMemory(1));

    /** Plays for points, in whichever position it is told. */
    private static final class Numbered implements Outlook {
        private int number;

        @Override
        public Stakes stakes(GreedState state) {
            return new PointStakes(0);
        }

        @Override
        public int[] position(GreedState state) {
            return new int[] {number};
        }
    }

    private TurnTable table(int position, GreedState state) {
        outlook.number = position;
        return oneSlot.get(state);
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
                        outlook, valuation, memory).get(greed(rules).start(2));
        TurnTable first = get.apply("basic", "points");

        assertSame(first, get.apply("basic", "points"));
        TurnTable second = get.apply("basic", "chances");
        assertNotSame(first, second);
        assertNotSame(second, get.apply("greed", "chances"));
    }
}
