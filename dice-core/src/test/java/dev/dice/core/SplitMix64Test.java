package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitMix64Test {
    /**
     * The outputs of Vigna's splitmix64.c for seed 1234567, as listed on
     * Rosetta Code.
     */
    @Test
    void matchesTheReferenceOutputs() {
        final long seed = 1234567;
        List<String> outputs = List.of("6457827717110365317",
                "3203168211198807973", "9817491932198370423",
                "4593380528125082431", "16408922859458223821");
        SplitMix64 generator = new SplitMix64(seed);
        for (int i = 0; i < outputs.size(); i++) {
            assertEquals(outputs.get(i),
                    Long.toUnsignedString(generator.nextLong()));
            assertEquals(outputs.get(i),
                    Long.toUnsignedString(SplitMix64.derive(seed, i)));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 100000", "6, 60000", "20, 100000", "1000, 200000",
        "100000, 2000000"})
    void everyFaceOccursEvenly(int sides, int rolls) {
        final int deviations = 4;
        int[] counts = new int[sides];
        for (int face : Dice.roll(rolls, new Die(sides), new SplitMix64(1))
                .faces()) {
            counts[face - 1]++;
        }
        double expected = (double) rolls / sides;
        double chiSquare = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertEquals(sides - 1, chiSquare,
                deviations * Math.sqrt(2 * (sides - 1)));
        assertTrue(counts[0] > 0 && counts[sides - 1] > 0);
    }

    /**
     * Without redrawing, results of 2 modulo 3 would have chance 1/4 under this
     * bound.
     */
    @Test
    void aLargeBoundIsUnbiased() {
        final int classes = 3;
        final int bound = classes << 29;
        final int draws = 30_000;
        final double noise = 0.01;
        SplitMix64 generator = new SplitMix64(1);
        long hits = IntStream.range(0, draws)
                .filter(i -> generator.below(bound) % classes == 2).count();
        assertEquals(1.0 / classes, (double) hits / draws, noise);
    }

    @Test
    void needsAPositiveBound() {
        assertEquals(0, new SplitMix64(0).below(1));
        assertEquals("The bound must be positive, not 0.",
                Fixtures.refusal(() -> new SplitMix64(0).below(0)));
    }
}
