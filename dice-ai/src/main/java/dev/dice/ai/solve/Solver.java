package dev.dice.ai.solve;

import dev.dice.ai.Advisor;
import dev.dice.ai.games.GameSolver;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.jvm.CachedSolver;
import dev.dice.ai.jvm.Threads;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * Makes an {@link Advisor} for a rule set. Immutable.
 *
 * <p>
 * Two-player Greed is solved exactly up to a target of 400 steps, mostly
 * 20,000, unless it has fixed rounds or piggyback. Where a third bust costs
 * points that is {@link #isSlow slow}, and done only by {@link #solveExactly}.
 * A New Dice Game is solved up to a target of 300, exactly if both limits are
 * 50 or less. Everything else is estimated.
 *
 * <p>
 * Greed's advisors keep turn tables in memory. Unless {@link #withMemory} says
 * otherwise, all of them together use at most 160 MB for that, and at most a
 * quarter of the heap. Rules that are neither {@code GreedRules} nor
 * {@code NewDiceRules} are refused with an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules().with(GreedSettings.TARGET, 1000);
 * var advisor = new Solver().withMemory(16_000_000).solve(rules);
 * System.out.println("The first player's chance is "
 *         + advisor.winChance(rules.start(2)));
 * }</pre>
 */
public final class Solver {
    private final int threads;
    private final Path folder;

    /** Null for the memory that all advisors share. */
    private final TableMemory memory;

    /** Makes a solver that uses every core and no cache. */
    public Solver() {
        this(Threads.cores(), null, null);
    }

    private Solver(int threads, Path folder, TableMemory memory) {
        this.threads = threads;
        this.folder = folder;
        this.memory = memory;
    }

    /**
     * Sets the number of threads, 1 to 256. The results do not depend on
     * it.
     */
    public Solver withThreads(int count) {
        return new Solver(Threads.checked(count), folder, memory);
    }

    /**
     * Keeps solved tables in a folder. If it is damaged, stale or unwritable,
     * the game is just solved again.
     */
    public Solver withCache(Path cache) {
        return new Solver(threads, Objects.requireNonNull(cache), memory);
    }

    /**
     * Sets the bytes of turn tables that the advisors of this solver, and of
     * any made from it, may keep between them. Less memory makes advice slower,
     * and never different.
     */
    public Solver withMemory(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException(
                    "Give 0 or more bytes of memory, not " + bytes + ".");
        }
        return new Solver(threads, folder, new TableMemory(bytes));
    }

    /**
     * Solves the two-player game, which takes seconds under usual rules, or
     * estimates one that cannot be solved.
     */
    public <S extends GameState<S, M>, M> Advisor<S, M>
            solve(Rules<S, M> rules) {
        return solve(rules, 2, share -> {
        });
    }

    /**
     * Returns the best advisor for a number of players, solving only if that
     * helps, and reports the share done, from 0 to 1, on the calling thread.
     * With nothing to solve there is no report. It never starts a slow solve,
     * but takes the result of one from the cache.
     *
     * @throws CancellationException if that thread is interrupted
     */
    public <S extends GameState<S, M>, M> Advisor<S, M> solve(Rules<S, M> rules,
            int players, DoubleConsumer progress) {
        return isSlow(rules, players) ? cached(rules, players).get()
                : solveExactly(rules, players, progress);
    }

    /**
     * Does the same, and also waits for a slow solve.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public <S extends GameState<S, M>, M> Advisor<S, M> solveExactly(
            Rules<S, M> rules, int players, DoubleConsumer progress) {
        boolean solvable = GameSolvers.hasTable(rules, players);
        GameSolver<S, M> game = GameSolvers.compile(rules);
        return advisor(game, solvable ? tables().solve(game, progress) : null);
    }

    /**
     * Tells whether a game can be solved exactly, but only in tens of seconds
     * or more.
     */
    public static boolean isSlow(Rules<?, ?> rules, int players) {
        return GameSolvers.hasTable(rules, players)
                && GameSolvers.isSlow(rules);
    }

    /** Returns what {@link #solve} would, if that takes no solving. */
    public <S extends GameState<S, M>, M> Optional<Advisor<S, M>>
            cached(Rules<S, M> rules, int players) {
        Optional<double[][]> table = GameSolvers.hasTable(rules, players)
                ? tables().cached(rules) : Optional.empty();
        return !table.isPresent() && GameSolvers.canSolve(rules, players)
                ? Optional.empty()
                : Optional.of(advisor(GameSolvers.compile(rules),
                        table.orElse(null)));
    }

    /**
     * Returns an advisor that only estimates. It needs no solving, and is all
     * that a game of three or more can use.
     */
    public <S extends GameState<S, M>, M> Advisor<S, M>
            estimate(Rules<S, M> rules) {
        return advisor(GameSolvers.compile(rules), null);
    }

    private CachedSolver tables() {
        return new CachedSolver(threads, folder);
    }

    private <S extends GameState<S, M>, M> Advisor<S, M>
            advisor(GameSolver<S, M> game, double[][] table) {
        return game.advisor(table,
                memory == null ? GameSolvers.sharedMemory() : memory);
    }
}
