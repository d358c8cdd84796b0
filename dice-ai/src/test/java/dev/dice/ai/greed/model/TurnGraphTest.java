package dev.dice.ai.greed.model;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.solver.PlainTurn;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.testing.GreedArbitraries;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnGraphTest {
    private static final int ROWS = 40;
    private static final double ROUNDING = 1e-9;

    /**
     * Stakes that go up and down at random, unless the rules say that more is
     * never worse.
     */
    private record AnyStakes(double[] banks, int leastBank, int mostTotal)
            implements Stakes {
        @Override
        public double afterBust() {
            return banks[0];
        }

        @Override
        public double afterBank(int total, int diceLeft) {
            return total < banks.length ? banks[total] : 1;
        }

        @Override
        public double afterWin(int total) {
            return 1;
        }

        @Override
        public int toTarget() {
            return banks.length;
        }
    }

    @Property(seed = "11", tries = 40, shrinking = ShrinkingMode.OFF)
    void theRecurrenceGivesWhatTheEnginesMovesDo(
            @ForAll("rules") GreedRules rules, @ForAll long seed) {
        TurnModel model = new TurnModel(rules);
        GreedState start = rules.start(2);
        double[] banks = new Random(seed).doubles(ROWS).toArray();
        if (!rules.morePointsCanHurt()) {
            Arrays.sort(banks);
        }
        Stakes stakes = new AnyStakes(banks, model.units(start.leastBank()),
                model.units(start.mostTotal()));
        double plain = new PlainTurn(start, new PlainTurn.Moves(), ROWS,
                total -> new double[] {stakes.afterBank(total, 1)},
                new double[] {1}).value(new double[] {banks[0]})[0];
        assertEquals(plain,
                banks[0] + new TurnValues(model, stakes, 0, 1).start(),
                ROUNDING);
    }

    @Property(seed = "12", tries = 6, shrinking = ShrinkingMode.OFF)
    void andSoItDoesWithLoadedDice(@ForAll("loaded") GreedRules rules,
            @ForAll long seed) {
        theRecurrenceGivesWhatTheEnginesMovesDo(rules, seed);
    }

    /** The plain turn tries every ordered roll, so it gets easy rules. */
    @Provide
    Arbitrary<GreedRules> loaded() {
        return GreedArbitraries.loadedRules()
                .filter(rules -> rules.dice() < Preset.BASIC.rules().dice()
                        && rules.leastBank(false) == 0
                        && rules.mostTotal(0) > rules.target());
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @ParameterizedTest
    @CsvSource({"basic, 6", "five-dice, 5", "basic extend=on dice=5, 19",
            "basic loadout=2 x odd, 14"})
    void hasANodeForEachHand(String rules, int nodes) {
        assertEquals(nodes, new TurnGraph(greed(rules), 0).size());
    }
}
