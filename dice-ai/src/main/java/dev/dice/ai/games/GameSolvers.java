package dev.dice.ai.games;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.advisor.GreedAdvisor;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.PlayerIndex;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.newdice.solver.NewDiceAdvisor;
import dev.dice.ai.newdice.solver.NewDiceSolver;
import dev.dice.ai.newdice.solver.PickOdds;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.lang.ref.WeakReference;
import java.util.function.DoubleConsumer;

/** The one place that maps a game to its solver and its advisor. */
public final class GameSolvers {
    /**
     * Part of every stored table's name or checksum. Raise it whenever a
     * solver's results change.
     */
    public static final String TABLE_VERSION = "dice-table 2 ";

    private static final int MAX_TABLE_BYTES = 160_000_000;
    private static final int HEAP_SHARE = 4;

    /** Weak, so that the tables go with the last advisor that uses them. */
    private static WeakReference<TableMemory> shared =
            new WeakReference<>(null);

    private GameSolvers() {
    }

    /**
     * Tells whether a solved table would help a game of so many players.
     *
     * @throws IllegalArgumentException if so many cannot play, or the rules are
     * not those of either game
     */
    public static boolean hasTable(Rules<?, ?> rules, int players) {
        int size = tableSize(rules);
        rules.start(players);
        return players == 2 && size > 0;
    }

    /** Tells the same, of a table that is quick enough to solve unasked. */
    public static boolean canSolve(Rules<?, ?> rules, int players) {
        return hasTable(rules, players) && !isSlow(rules);
    }

    /**
     * Tells whether the two-player game can be solved, but so slowly that it
     * should wait to be asked for.
     */
    public static boolean isSlow(Rules<?, ?> rules) {
        return rules instanceof GreedRules greed && GreedSolver.isSlow(greed);
    }

    /**
     * Returns the rows, and columns, of the solved table; 0 if there can be
     * none.
     */
    public static int tableSize(Rules<?, ?> rules) {
        if (BuiltInRules.gameOf(rules, "a solver") == Game.GREED) {
            PlayerIndex players = GreedSolver.players((GreedRules) rules);
            return players == null ? 0 : players.size();
        }
        return rules.target() <= NewDiceSolver.MAX_TARGET ? rules.target() : 0;
    }

    /**
     * Solves the two-player game, reporting the share done as it goes.
     *
     * @throws IllegalArgumentException if it has no table
     */
    public static double[][] solve(Rules<?, ?> rules, Workers workers,
            DoubleConsumer progress) {
        if (tableSize(rules) == 0) {
            throw new IllegalArgumentException(
                    "These rules cannot be solved, only estimated.");
        }
        return compile(rules).solve(workers, progress);
    }

    /**
     * Returns an advisor that follows a solved table, or estimates if that is
     * null. It uses the {@link #sharedMemory}.
     */
    public static <S extends GameState<S, M>, M> Advisor<S, M>
            advisor(Rules<S, M> rules, double[][] tableOrNull) {
        return compile(rules).advisor(tableOrNull, sharedMemory());
    }

    /**
     * Returns the memory of all advisors that were given no other: 160 MB or a
     * quarter of the heap, whichever is less.
     */
    public static synchronized TableMemory sharedMemory() {
        TableMemory memory = shared.get();
        if (memory == null) {
            memory = new TableMemory(Math.min(MAX_TABLE_BYTES,
                    Runtime.getRuntime().maxMemory() / HEAP_SHARE));
            shared = new WeakReference<>(memory);
        }
        return memory;
    }

    /**
     * Does the work that solving and advising have in common, for a caller who
     * wants both.
     */
    @SuppressWarnings("unchecked") // each game's rules fix S and M
    public static <S extends GameState<S, M>, M> GameSolver<S, M>
            compile(Rules<S, M> rules) {
        GameSolver<?, ?> solver =
                BuiltInRules.gameOf(rules, "a solver") == Game.GREED
                        ? new ForGreed(TurnModel.of((GreedRules) rules,
                                Lookahead.FULL))
                        : new ForNewDice((NewDiceRules) rules,
                                new PickOdds((NewDiceRules) rules));
        return (GameSolver<S, M>) solver;
    }

    private record ForGreed(TurnModel model)
            implements GameSolver<GreedState, GreedMove> {
        @Override
        public GreedRules rules() {
            return model.rules();
        }

        @Override
        public double[][] solve(Workers workers, DoubleConsumer progress) {
            return GreedSolver.solve(model, workers, progress);
        }

        @Override
        public GreedAdvisor advisor(double[][] table, TableMemory memory) {
            return new GreedAdvisor(model,
                    table == null ? null
                            : new WinTable(model, GreedSolver.players(rules()),
                                    table, WinTable.EXACT),
                    memory);
        }
    }

    private record ForNewDice(NewDiceRules rules, PickOdds odds)
            implements GameSolver<NewDiceState, Pick> {
        @Override
        public double[][] solve(Workers workers, DoubleConsumer progress) {
            return NewDiceSolver.solve(odds, rules.target(), workers,
                    progress);
        }

        @Override
        public NewDiceAdvisor advisor(double[][] table, TableMemory unused) {
            return new NewDiceAdvisor(rules, odds, table);
        }
    }
}
