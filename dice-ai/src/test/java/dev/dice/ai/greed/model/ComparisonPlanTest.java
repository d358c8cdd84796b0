package dev.dice.ai.greed.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ComparisonPlanTest {
    private static final int OPTIONS = 12;

    @Property(seed = "20", tries = 100)
    void eachSlotHoldsTheLargestOfItsSet(@ForAll @Size(max = 20) List<@Size(
            max = 6) Set<@IntRange(max = OPTIONS - 1) Integer>> sets,
            @ForAll long seed) {
        ComparisonPlan maxima = new ComparisonPlan(OPTIONS, sets.stream()
                .map(set -> set.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new));
        double[] values =
                new Random(seed).doubles(maxima.firsts().length).toArray();
        for (int slot = OPTIONS; slot < values.length; slot++) {
            values[slot] = Math.max(values[maxima.firsts()[slot]],
                    values[maxima.seconds()[slot]]);
        }
        for (int i = 0; i < sets.size(); i++) {
            assertEquals(
                    sets.get(i).stream().mapToDouble(option -> values[option])
                            .max().orElse(-1),
                    maxima.slot(i) < 0 ? -1 : values[maxima.slot(i)]);
        }
    }
}
