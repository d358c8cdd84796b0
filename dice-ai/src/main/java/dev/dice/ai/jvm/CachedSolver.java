package dev.dice.ai.jvm;

import dev.dice.ai.games.GameSolver;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.Rules;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Solves two-player games on several threads, and keeps the tables as files.
 * Immutable.
 */
public final class CachedSolver {
    private final int threads;
    private final SolutionCache cache;

    /**
     * Takes 1 to 256 threads, and the folder for the tables, or null to keep
     * none.
     */
    public CachedSolver(int threads, Path cacheFolderOrNull) {
        this.threads = Threads.checked(threads);
        cache = cacheFolderOrNull == null ? null
                : new SolutionCache(cacheFolderOrNull);
    }

    /** Returns the table for some rules, if the cache holds a sound one. */
    public Optional<double[][]> cached(Rules<?, ?> rules) {
        int size = GameSolvers.tableSize(rules);
        return cache == null || size == 0 ? Optional.empty()
                : cache.read(rules.toString(), size);
    }

    /**
     * Returns the table from the cache, or else solves the game and stores it
     * there. Progress is reported on the calling thread.
     *
     * @throws CancellationException if that thread is interrupted
     */
    public double[][] solve(Rules<?, ?> rules, DoubleConsumer progress) {
        return cachedOr(rules,
                workers -> GameSolvers.solve(rules, workers, progress));
    }

    /** Does the same for rules that are compiled already. */
    public double[][] solve(GameSolver<?, ?> game, DoubleConsumer progress) {
        return cachedOr(game.rules(), workers -> game.solve(workers, progress));
    }

    private double[][] cachedOr(Rules<?, ?> rules,
            Function<Workers, double[][]> solver) {
        return cached(rules).orElseGet(() -> {
            try (ThreadWorkers workers = new ThreadWorkers(threads)) {
                double[][] table = solver.apply(workers);
                if (cache != null) {
                    cache.write(rules.toString(), table);
                }
                return table;
            }
        });
    }
}
