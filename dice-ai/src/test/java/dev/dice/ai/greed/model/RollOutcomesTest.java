package dev.dice.ai.greed.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.HouseRules;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RollOutcomesTest {
    @Property(seed = "11", tries = 30)
    void averagesTheBestKeepOfEveryRoll(@ForAll("rules") GreedRules rules,
            @ForAll long seed,
            @ForAll @IntRange(min = 0, max = 4) int missing) {
        final int rows = 300;
        final double rounding = 1e-12;
        int dice = rules.dice() - missing;
        int stride = rules.dice() + 1;
        double[] values = new Random(seed).doubles(rows * stride).toArray();
        double expected = 0;
        for (DistinctRoll roll : DistinctRoll.all(dice)) {
            expected += roll.chance() * rules.scoring().keeps(roll.dice())
                    .stream()
                    .mapToDouble(keep -> values[TurnModel.units(
                            rules.scoring().worthOfKeep(keep.from(roll.dice())))
                            * stride
                            + (keep.size() == dice ? rules.dice()
                                    : dice - keep.size())])
                    .max().orElse(0);
        }
        RollOutcomes program = new RollOutcomes(rules, dice, 0, false);
        assertEquals(expected,
                program.expect(values, 0, stride, new double[program.slots()]),
                rounding);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return HouseRules.releasedGreed();
    }
}
