package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.PlayerIndex;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.greed.GreedRules;
import java.util.function.DoubleConsumer;

/**
 * Solves two-player Greed: finds the winning chance at the start of every
 * turn.
 */
public final class GreedSolver {
    /** The largest target solved, in units. */
    public static final int MAX_TARGET = 400;

    /** A larger table would take too much memory. */
    private static final int MAX_PLAYER_NUMBERS = 3000;

    private GreedSolver() {
    }

    /**
     * Returns the numbers of the solved table's rows and columns, or null if
     * the game cannot be solved.
     */
    public static PlayerIndex players(GreedRules rules) {
        if (rules.rounds() > 0 || rules.offersTakeovers()
                || TurnModel.units(rules, rules.target()) > MAX_TARGET) {
            return null;
        }
        int penalty = -rules.afterThirdBust(0) / rules.pointStep();
        TurnModel model = TurnModel.of(rules, Lookahead.FULL);
        int penalties = penalty == 0 ? 0
                : Math.max(PenaltyDepth.of(model, penalty),
                        PenaltyDepth.of(model.ofSeat(1), penalty));
        if ((long) penalty * penalties > MAX_PLAYER_NUMBERS) {
            return null;
        }
        PlayerIndex players = new PlayerIndex(rules, penalties);
        return players.size() > MAX_PLAYER_NUMBERS
                || new SolvingWork(rules, players).isTooMuch() ? null : players;
    }

    /**
     * Tells whether solving takes so long that it should wait to be asked
     * for.
     */
    public static boolean isSlow(GreedRules rules) {
        PlayerIndex players = players(rules);
        return players != null && new SolvingWork(rules, players).isSlow();
    }

    /**
     * Returns about how many rows of turns a solve takes, or infinity if there
     * is none.
     */
    public static double work(GreedRules rules) {
        PlayerIndex players = players(rules);
        return players == null ? Double.POSITIVE_INFINITY
                : new SolvingWork(rules, players).rowsInAll();
    }

    /**
     * Returns the mover's chance by their number and the other's, reporting
     * the share done as it goes.
     */
    public static double[][] solve(TurnModel model, Workers workers,
            DoubleConsumer progress) {
        PlayerIndex players = players(model.rules());
        return players.bustCounts() == 1
                ? new PairSolver(model, players).run(workers, progress)
                : new SweepSolver(model, players).run(workers, progress);
    }
}
