package dev.dice.ai;

import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.solve.Solver;
import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.testing.GreedArbitraries;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WinChancesTest {
    private static final double ROUNDING = 1e-12;

    @Property(seed = "15", tries = 20, shrinking = ShrinkingMode.OFF)
    void addUpToOneInEveryState(@ForAll("rules") GreedRules rules,
            @ForAll @IntRange(min = 2, max = 4) int players,
            @ForAll long seed) {
        Advisor<GreedState, GreedMove> advisor = new Solver().estimate(rules);
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(players), seed);
        game.addListener(event -> {
            List<Double> chances = WinChances.of(advisor, event.after());
            assertEquals(1, chances.stream().mapToDouble(Math::abs).sum(),
                    ROUNDING);
            assertEquals(advisor.winChance(event.after()),
                    chances.get(event.after().seat()));
        });
        game.playToEnd(Byte.SIZE);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Test
    void aVastTurnTakesNoMoreMemoryThanAnother() {
        GreedState state = GreedState.parse("basic piggyback=on rounds=2 "
                + "scores=0,900000000,0 seat=3 offer=900000000,2");
        assertEquals(1,
                WinChances.of(new Solver().estimate(state.rules()), state)
                        .stream().mapToDouble(Math::abs).sum(),
                ROUNDING);
    }

    @Test
    void aSeatThatHasLeftHasNoChanceAndChangesNoOther() {
        GreedState state = GreedState.parse("basic target=1000 "
                + "scores=0,900,300,500 seat=3 gone=0,1,0,0 roll=1,5,2,2,3,3");
        Advisor<GreedState, GreedMove> advisor =
                new Solver().estimate(state.rules());
        List<Double> expected = new ArrayList<>(WinChances.of(advisor,
                GreedState.parse("basic target=1000 scores=0,300,500 seat=2 "
                        + "roll=1,5,2,2,3,3")));
        expected.add(1, 0.0);
        assertEquals(expected, WinChances.of(advisor, state));
    }
}
