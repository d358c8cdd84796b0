package dev.dice.ai.strategy;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Strategy;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesCheckTest {
    @Test
    void whateverIsBuiltForARuleSetRefusesAnother() {
        GreedRules rules = greed("five-dice target=500");
        GreedState other = facing("farkle", "0 0", 0, "555234");
        Advisor<GreedState, GreedMove> advisor = new Solver().solve(rules);
        for (Strategy<GreedState, GreedMove> strategy : List.of(
                GreedBot.CLEVER.create(rules), GreedBot.MAX_SCORE.create(rules),
                advisor)) {
            assertTrue(Fixtures.refusal(() -> strategy.choose(other, null))
                    .contains("other rules"));
        }
        assertEquals(rules, advisor.rules());
        assertThrows(IllegalArgumentException.class,
                () -> advisor.isExact(other));
        assertThrows(IllegalArgumentException.class,
                () -> new Solver().estimate(newDice("max-dice=2 max-sides=2"))
                        .isExact(NewDiceRules.STANDARD.start(2)));
    }
}
