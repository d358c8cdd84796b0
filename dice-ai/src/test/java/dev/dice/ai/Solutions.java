package dev.dice.ai;

import dev.dice.ai.greed.advisor.GreedAdvisor;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Games that several tests need, each solved once. */
public final class Solutions {
    private static final int TABLE_BYTES = 160_000_000;
    private static final Map<GreedRules, double[][]> TABLES =
            new ConcurrentHashMap<>();

    private Solutions() {
    }

    /** Returns the solver's table, which the caller must not change. */
    public static double[][] table(GreedRules rules) {
        return TABLES.computeIfAbsent(rules, same -> {
            try (ThreadWorkers workers = new ThreadWorkers(2)) {
                return GreedSolver.solve(new TurnModel(rules), workers,
                        share -> {
                        });
            }
        });
    }

    /** Returns the perfect player. */
    public static Advisor<GreedState, GreedMove> expert(GreedRules rules) {
        TurnModel model = new TurnModel(rules);
        return new GreedAdvisor(
                model, new WinTable(model, GreedSolver.players(rules),
                        table(rules), WinTable.EXACT),
                new TableMemory(TABLE_BYTES));
    }
}
