package dev.dice.ai.greed.estimate;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.ai.Solutions;
import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RaceEstimateTest {
    @ParameterizedTest
    @CsvSource({"zilch target=3000, 2, 20000", "facebook target=3000, 2, 10000",
        "greed target=2000, 4, 5000"})
    void theEstimatingExpertWinsMoreThanItsShare(String text, int players,
            int games) {
        GreedRules rules = greed(text);
        double share = Matches.share(rules, new Solver().estimate(rules),
                GreedBot.MAX_SCORE.create(rules), players, games);
        assertTrue(share - Matches.noise(games) > 1.0 / players,
                "won " + share);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed", "farkle", "greed target=14000"})
    void estimatesStayNearTheTruth(String text) {
        final double most = 0.07;
        final int stride = 1650;
        GreedRules rules = greed(text);
        Advisor<GreedState, GreedMove> exact = Solutions.expert(rules);
        Advisor<GreedState, GreedMove> estimate = new Solver().estimate(rules);
        for (int mine = 0; mine < rules.target(); mine += stride) {
            for (int theirs = 0; theirs < rules.target(); theirs += stride) {
                GreedState state = rules.position(mine, theirs);
                assertEquals(exact.winChance(state), estimate.winChance(state),
                        most, state::toString);
            }
        }
    }
}
