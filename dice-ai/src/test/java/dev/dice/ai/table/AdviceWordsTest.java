package dev.dice.ai.table;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceWordsTest {
    @ParameterizedTest
    @CsvSource({"0, 0.0%", "0.00001, <0.1%", "0.54249, 54.2%",
        "0.99999, >99.9%", "1, 100.0%"})
    void neverRoundsADoubtAway(double chance, String text) {
        assertEquals(text, AdviceWords.percent(chance));
    }

    @Test
    void theTutorSpeaksOnlyOfARealLoss() {
        GreedState state = facing("basic target=2000", "0 0", 0, "111234");
        Advisor<GreedState, GreedMove> advisor =
                new Solver().solve(state.rules());
        assertEquals(Optional.empty(),
                AdviceWords.tutor(advisor, state, state.parseMove("bank")));
        assertTrue(AdviceWords.tutor(advisor, state, state.parseMove("keep 1"))
                .orElseThrow().startsWith(
                        "Tutor, on your last move: better to keep 1 1 1 and "
                                + "bank 1,000, for "));
        assertEquals(
                "Keep 1 and roll 5 dice: about 100.0% to win, 7.7% to bust.",
                AdviceWords.rated(state,
                        new RatedMove<>(state.parseMove("keep 1"), 1), false));
    }
}
