package dev.dice.ai;

import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.greed.turn.Duel;
import dev.dice.ai.greed.turn.GreedAdvisor;
import dev.dice.ai.greed.turn.TurnModel;
import dev.dice.ai.work.Crew;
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
            try (Crew crew = new Crew(2)) {
                return GreedSolver.solve(new TurnModel(rules), crew, share -> {
                });
            }
        });
    }

    /** Returns the perfect player. */
    public static Advisor<GreedState, GreedMove> expert(GreedRules rules) {
        TurnModel model = new TurnModel(rules);
        return new GreedAdvisor(model,
                new Duel(model, table(rules), GreedAdvisor.TOLERANCE),
                TABLE_BYTES);
    }
}
