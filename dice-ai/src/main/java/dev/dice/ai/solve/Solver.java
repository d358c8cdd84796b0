package dev.dice.ai.solve;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.greed.turn.Duel;
import dev.dice.ai.greed.turn.GreedAdvisor;
import dev.dice.ai.greed.turn.TurnModel;
import dev.dice.ai.newdice.solver.NewDiceAdvisor;
import dev.dice.ai.newdice.solver.NewDiceSolver;
import dev.dice.ai.newdice.solver.Swings;
import dev.dice.ai.work.Crew;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.newdice.NewDiceRules;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Makes an {@link Advisor} for a rule set: {@code new Solver().solve(rules)}.
 * Immutable.
 *
 * <p>Two-player Greed is solved exactly up to a target of 20,000, unless there
 * is a bust penalty. A New Dice Game is solved up to a target of 300, exactly
 * if both limits are 50 or less. Everything else is estimated. A Greed advisor
 * keeps turn tables in at most 160 MB, and at most a quarter of the heap.
 */
public final class Solver {
    private static final int MAX_TABLE_BYTES = 160_000_000;
    private static final int HEAP_SHARE = 4;

    private final int threads;
    private final SolutionCache cache;

    /** Makes a solver that uses every core and no cache. */
    public Solver() {
        this(Crew.cores(), null);
    }

    private Solver(int threads, SolutionCache cache) {
        this.threads = threads;
        this.cache = cache;
    }

    /**
     * Sets the number of threads, 1 to 256. The results do not depend on it.
     */
    public Solver withThreads(int count) {
        return new Solver(Crew.checked(count), cache);
    }

    /**
     * Keeps solved tables in a folder. If it is damaged, stale or unwritable,
     * the game is just solved again.
     */
    public Solver withCache(Path folder) {
        return new Solver(threads,
                new SolutionCache(Objects.requireNonNull(folder)));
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
     * With nothing to solve there is no report.
     *
     * @throws CancellationException if that thread is interrupted
     */
    public <S extends GameState<S, M>, M> Advisor<S, M> solve(Rules<S, M> rules,
            int players, DoubleConsumer progress) {
        Problem problem = problem(rules);
        return advisor(problem,
                canSolve(rules, players)
                        ? read(rules).orElseGet(
                                () -> compute(rules, problem, progress))
                        : null);
    }

    /** Returns what {@link #solve} would, if that takes no solving. */
    public <S extends GameState<S, M>, M> Optional<Advisor<S, M>>
            cached(Rules<S, M> rules, int players) {
        return canSolve(rules, players)
                ? read(rules).map(table -> advisor(problem(rules), table))
                : Optional.of(estimate(rules));
    }

    private static boolean canSolve(Rules<?, ?> rules, int players) {
        // Refuses a number that cannot play.
        rules.start(players);
        return players == 2 && size(rules) > 0;
    }

    /**
     * Returns an advisor that only estimates. It needs no solving, and is all
     * that a game of three or more can use.
     */
    public <S extends GameState<S, M>, M> Advisor<S, M>
            estimate(Rules<S, M> rules) {
        return advisor(problem(rules), null);
    }

    private Optional<double[][]> read(Rules<?, ?> rules) {
        return cache == null ? Optional.empty()
                : cache.read(rules.toString(), size(rules));
    }

    private double[][] compute(Rules<?, ?> rules, Problem problem,
            DoubleConsumer progress) {
        try (Crew crew = new Crew(threads)) {
            double[][] table = problem.solver().apply(crew, progress);

            if (cache != null) {
                cache.write(rules.toString(), table);
            }
            return table;
        }
    }

    /**
     * The scores that the solved table has a row for; 0 if there can be none.
     */
    private static int size(Rules<?, ?> rules) {
        if (rules instanceof GreedRules greed) {
            return GreedSolver.canSolve(greed) ? TurnModel.units(rules.target())
                    : 0;
        }
        return rules.target() <= NewDiceSolver.MAX_TARGET ? rules.target() : 0;
    }

    /** How one game's table is found, and how it becomes advice. */
    private record Problem(BiFunction<Crew, DoubleConsumer, double[][]> solver,
            Function<double[][], Advisor<?, ?>> advisor) {
    }

    private static Problem problem(Rules<?, ?> rules) {
        if (rules instanceof GreedRules greed) {
            TurnModel model = new TurnModel(greed);
            int bytes = (int) Math.min(MAX_TABLE_BYTES,
                    Runtime.getRuntime().maxMemory() / HEAP_SHARE);
            return new Problem(
                    (crew, progress) -> GreedSolver.solve(model, crew,
                            progress),
                    table -> new GreedAdvisor(model, table == null ? null
                            : new Duel(model, table, GreedAdvisor.TOLERANCE),
                            bytes));
        }
        Swings swings = new Swings((NewDiceRules) rules);
        return new Problem(
                (crew, progress) -> NewDiceSolver.solve(swings, rules.target(),
                        crew, progress),
                table -> new NewDiceAdvisor((NewDiceRules) rules, swings,
                        table));
    }

    @SuppressWarnings("unchecked") // each problem makes its own game's advisor
    private static <S extends GameState<S, M>, M> Advisor<S, M>
            advisor(Problem problem, double[][] table) {
        return (Advisor<S, M>) problem.advisor().apply(table);
    }
}
