package dev.dice.app.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.dice.app.advice.Hint;
import dev.dice.app.advice.Judge;
import dev.dice.app.board.Decision;
import dev.dice.app.board.Measure;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointMeasureTest {
    private static final GreedRules RULES = greed("basic rounds=2");

    private static final Judge<GreedState, GreedMove> JUDGE =
            new Judge<>(new PointMeasure(RULES));

    @Test
    void aHintForOneAloneIsInPoints() {
        assertLinesMatch(List.of("Keep 1 1 1 and bank 1,000: 1,000 points.",
                "Keep 1 1 1 and roll 3 dice: \\d+ points on average, 27.8% to "
                        + "bust\\."),
                Hint.of(JUDGE, Fixtures.after(RULES.start(1), "111234"), 2)
                        .lines());
    }

    @ParameterizedTest
    @CsvSource({"111234, keep 1, true", "111234, bank, false",
            "152346, keep 1 5, true", "122346, keep 1, false"})
    void theTutorLetsSmallLossesThrough(String roll, String move,
            boolean objects) {
        GreedState state = Fixtures.after(RULES.start(1), roll);
        assertEquals(objects, JUDGE
                .objection(state, Decision.of(state.parseMove(move)))
                .isPresent());
    }

    @ParameterizedTest
    @CsvSource({"12.5, 13", "12.4, 12", "-12.5, -13", "-12.4, -12"})
    void aWorthIsRoundedToTheNearestPoint(double worth, String figure) {
        assertEquals(figure, JUDGE.measure().figure(RULES.start(1),
                new Measure.Rated<>(Decision.answer(true), worth)));
    }
}
