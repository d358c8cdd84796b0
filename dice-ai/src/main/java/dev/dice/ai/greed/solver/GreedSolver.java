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

    // In rows of turns: a second or so on two cores, and some minutes.
    private static final double QUICK_WORK = 1.2e7;
    private static final double MOST_WORK = 5e9;

    /**
     * A turn costs about this many rows besides those up to the target, and
     * that many if a last turn follows.
     */
    private static final int FIXED_ROWS = 30;
    private static final int ROWS_PAST_TARGET = 100;
    private static final int FEWEST_SWEEPS = 7;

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
        int penalties = penalty == 0 ? 0
                : PenaltyDepth.of(TurnModel.of(rules, Lookahead.FULL), penalty);
        if ((long) penalty * penalties > MAX_PLAYER_NUMBERS) {
            return null;
        }
        PlayerIndex players = new PlayerIndex(rules, penalties);
        return players.size() > MAX_PLAYER_NUMBERS
                || sweepWork(players) > MOST_WORK ? null : players;
    }

    /**
     * Estimates the rows that all sweeps take together; 0 if none are needed.
     * A sweep follows one more penalty than the one before.
     */
    private static double sweepWork(PlayerIndex players) {
        int scores = players.target() - players.lowest();
        return players.bustCounts() == 1 ? 0
                : (double) players.size() * players.size() / players.places()
                        * (scores / 2.0 + (players.winsAtTarget(0) ? FIXED_ROWS
                                : ROWS_PAST_TARGET))
                        * Math.max(FEWEST_SWEEPS, players.penalties());
    }

    /**
     * Tells whether solving takes so long that it should wait to be asked
     * for.
     */
    public static boolean isSlow(PlayerIndex players) {
        return sweepWork(players) > QUICK_WORK;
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
