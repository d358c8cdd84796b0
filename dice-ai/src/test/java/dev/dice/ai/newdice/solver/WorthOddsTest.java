package dev.dice.ai.newdice.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.SplitMix64;
import dev.dice.core.newdice.Round;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorthOddsTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "4, 6", "7, 3", "3, 11"})
    void agreesWithCountingEveryRoll(int dice, int sides) {
        final double rounding = 1e-13;
        int rolls = (int) Math.pow(sides, dice);
        Map<Integer, Long> counts = IntStream.range(0, rolls)
                .mapToObj(code -> Round.worth(Dice.of(new Die(sides), IntStream
                        .range(0, dice)
                        .map(i -> code / (int) Math.pow(sides, i) % sides + 1)
                        .toArray())))
                .collect(Collectors.groupingBy(worth -> worth,
                        Collectors.counting()));
        WorthOdds worths = WorthOdds.exact(dice, sides);
        assertEquals(counts.size(), worths.size());
        for (int i = 0; i < worths.size(); i++) {
            assertEquals((double) counts.get(worths.worth(i)) / rolls,
                    worths.chance(i), rounding);
        }
    }

    @ParameterizedTest
    @CsvSource({"10000, 2", "10000, 100000", "1, 100000", "60, 6", "3, 1000"})
    void anEstimateIsNearTheAverageRoll(int dice, int sides) {
        final int rolls = 1000;
        final double allowed = 0.05;
        Chance chance = new SplitMix64(1);
        double mean = IntStream.range(0, rolls)
                .map(i -> Round.worth(Dice.roll(dice, new Die(sides), chance)))
                .average().orElseThrow();
        assertEquals(1, WorthOdds.of(dice, sides).expect(worth -> worth) / mean,
                allowed);
    }

    @ParameterizedTest
    @CsvSource({"1, 1000", "3, 51", "30, 1000", "51, 2", "200, 3", "60, 6",
            "100, 200"})
    void anEstimateSwingsAsTheCountedRollsDo(int dice, int sides) {
        final double allowed = 0.01;
        WorthOdds counted = WorthOdds.exact(dice, sides);
        WorthOdds estimate = WorthOdds.of(dice, sides);
        for (int margin = 1; margin < dice * sides; margin *= 2) {
            assertEquals(closerThan(margin, counted),
                    closerThan(margin, estimate), allowed);
        }
    }

    private static double closerThan(int margin, WorthOdds worths) {
        return worths.expect(first -> worths
                .expect(second -> Math.abs(first - second) < margin ? 1 : 0));
    }
}
