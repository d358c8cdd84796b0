package dev.dice.ai.greed.solver;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.greed.GreedRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolvingWorkTest {
    @ParameterizedTest
    @CsvSource({"farkle target=20000, quick",
            "tiotusen hot-dice=forced ending=final-round target=20000, quick",
            "facebook target=500, quick", "facebook, slow", "zilch, slow",
            "greed wipe=on, slow", "greed target=20050, estimated",
            "farkle straight=1205, estimated",
            "greed minimum-bank=5000 bust-penalty=5000, estimated",
            "basic opening=100000 wipe=on target=100, estimated",
            "basic 1=100000 5=5 target=2000 ending=final-round, estimated",
            "basic 1=100000 5=5 target=2000, quick"})
    void sortsGamesByTheirWork(String text, String kind) {
        GreedRules rules = greed(text);
        assertEquals(kind, GreedSolver.players(rules) == null ? "estimated"
                : GreedSolver.isSlow(rules) ? "slow" : "quick");
    }
}
