package dev.dice.ai.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.RatedMove;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointAdviceTest {
    private static final double ROUNDING = 0.01;

    @Test
    void aFreshTurnIsWorthItsMean() {
        GreedRules rules = greed("farkle-ten");
        assertEquals(TurnOdds.of(rules).mean(),
                PointAdvice.of(rules).expectedPoints(rules.start(1)), ROUNDING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"scores=0 turn=1000 roll=1,3|bank 1 1100",
                    "scores=0 round=10 roll=1,2,2,3,3,4|keep 1"})
    void ranksByPointsAndSoDoesAnExpertWhoPlaysAlone(String position,
            String best) {
        GreedState state = GreedState.parse("farkle-ten " + position);
        PointAdvice advice = PointAdvice.of(state.rules());
        PointAdvice.Rated first = advice.rank(state).get(0);
        assertTrue((state.notation(first.move()) + " "
                + Math.round(advice.expectedPoints(state))).startsWith(best));
        assertTrue(advice.rank(state).get(1).points() < first.points());
        assertEquals(new RatedMove<>(first.move(), 1),
                new Solver().solve(state.rules(), 1, share -> {
                }).rank(state).get(0));
    }
}
