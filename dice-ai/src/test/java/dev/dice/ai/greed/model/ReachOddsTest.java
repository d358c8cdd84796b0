package dev.dice.ai.greed.model;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.TurnOdds;
import dev.dice.core.greed.GreedRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReachOddsTest {
    private static final double EXACT = 1e-12;

    @Test
    void anyScoreAtAllTakesOnlyARollThatIsNoBust() {
        GreedRules rules = greed("basic");
        assertEquals(1 - TurnOdds.bustChance(rules, rules.dice()),
                new ReachOdds(new TurnModel(rules).recurrence(), 1, 0)
                        .fromStart(1),
                EXACT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"farkle", "greed-300 hot-dice=forced"})
    void moreIsNeverEasier(String rules) {
        ReachOdds reach = new ReachOdds(
                new TurnModel(greed(rules)).recurrence(), 1, 0);
        for (int units = 1; units <= reach.length(); units++) {
            assertTrue(
                    reach.fromStart(units + 1) <= reach.fromStart(units) + EXACT
                            && reach.fromStart(units)
                                    <= reach.fromAnywhere(units) + EXACT,
                    units + " units");
        }
        assertEquals(0, reach.fromStart(reach.length() + 1));
    }
}
