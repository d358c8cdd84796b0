package dev.dice.ai.solve;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private final GreedRules rules = greed("basic target=1000");
    private final double truth =
            new Solver().solve(rules).winChance(rules.start(2));

    @TempDir
    private Path folder;

    /** Solves, checks the result, and tells whether that took any work. */
    private boolean works(Path cache) {
        List<Double> shares = new ArrayList<>();
        assertEquals(truth, new Solver().withCache(cache)
                .solve(rules, 2, shares::add).winChance(rules.start(2)));
        assertTrue(shares.isEmpty() || shares.get(shares.size() - 1) == 1);
        return !shares.isEmpty();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void aDamagedOrStaleTableOnlyCostsANewSolve() throws IOException {
        assertTrue(new Solver().withCache(folder).cached(rules, 2).isEmpty());
        assertTrue(works(folder));
        assertFalse(works(folder));
        assertTrue(new Solver().withCache(folder).cached(rules, 2).isPresent());
        Path file = files().get(0);
        byte[] flipped = Files.readAllBytes(file);
        flipped[2] ^= 1;
        new Solver().withCache(folder)
                .solve(rules.with(GreedSettings.DICE, rules.dice() - 1));
        byte[] otherRules = Files.readAllBytes(files().stream()
                .filter(one -> !one.equals(file)).findAny().orElseThrow());
        for (byte[] bytes : List.of(flipped, otherRules, new byte[0],
                Arrays.copyOf(flipped, flipped.length / 2))) {
            Files.write(file, bytes);
            assertTrue(works(folder));
            assertFalse(works(folder));
        }
        assertEquals(2, files().size());
    }

    @Test
    void anUnwritableCacheOnlyCostsANewSolve() throws IOException {
        Path blocked =
                Files.createFile(folder.resolve("file")).resolve("cache");
        assertTrue(works(blocked) && works(blocked));
    }

    @Test
    void anInterruptCancelsTheSolve() {
        assertThrows(CancellationException.class, () -> new Solver()
                .solve(rules, 2, share -> Thread.currentThread().interrupt()));
        assertTrue(Thread.interrupted());
    }

    @ParameterizedTest
    @CsvSource({"basic target=1000, 2, true", "basic target=1000, 3, false",
            "zilch, 2, false", "basic target=20001, 2, false"})
    void saysWhenItIsExact(String text, int players, boolean exact) {
        assertEquals(exact, new Solver().solve(greed(text))
                .isExact(greed(text).start(players)));
    }

    @Test
    void refusesLessThanNoMemory() {
        assertTrue(Fixtures.refusal(() -> new Solver().withMemory(-1))
                .contains("0 or more"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9})
    void refusesANumberThatCannotPlay(int players) {
        assertTrue(Fixtures.refusal(
                () -> new Solver().solve(greed("basic"), players, share -> {
                })).contains("2 to 8 players"));
    }

    @Test
    void aSlowSolveRunsOnlyWhenAskedAndThenServesFromTheCache(
            @TempDir Path cache) {
        GreedRules slow = greed("basic dice=5 target=3100 wipe=on");
        GreedState start = slow.start(2);
        Solver solver = new Solver().withCache(cache);
        assertTrue(Solver.isSlow(slow, 2));
        assertFalse(solver.solve(slow).isExact(start));
        List<Double> shares = new ArrayList<>();
        assertTrue(solver.solveExactly(slow, 2, shares::add).isExact(start));
        assertEquals(shares.stream().sorted().toList(), shares);
        assertTrue(solver.solve(slow).isExact(start));
        assertTrue(solver.cached(slow, 2).orElseThrow().isExact(start));
    }
}
