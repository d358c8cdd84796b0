package dev.dice.ai.greed.solver;

import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.solution.PlayerIndex;
import dev.dice.core.greed.GreedRules;

/**
 * Estimates the work of a solve, in rows of turns. Two cores do some twenty
 * million a second.
 */
final class SolvingWork {
    /**
     * Without a cost for busts, every usual game up to the largest target is
     * quick.
     */
    private static final double QUICK = 1e9;
    private static final double QUICK_IN_SWEEPS = 1.2e7;
    private static final double MOST = 5e9;

    /** Longer turns would take too much memory. */
    private static final int MOST_ROWS = 40_000;

    /** A turn costs about this many rows besides its own. */
    private static final int FIXED_ROWS = 30;
    private static final int FEWEST_SWEEPS = 7;
    private static final int MOST_SWEEPS = 1000;

    /**
     * The busts in a row that bring two players on 0 back to where they
     * were.
     */
    private static final int BUSTS_IN_A_CYCLE = 6;

    private final double rows;
    private final double passes;
    private final double turns;
    private final boolean inSweeps;

    SolvingWork(GreedRules rules, PlayerIndex players) {
        TurnModel model = TurnModel.of(rules, Lookahead.FULL);
        int least = 0;
        for (int standing = 0; standing < players.standings(); standing++) {
            least = Math.max(least, players.leastBank(standing));
        }
        rows = FIXED_ROWS
                + Math.min(model.rowsAhead(),
                        Math.max(least,
                                (players.target() - players.lowest()) / 2.0))
                + (players.winsAtTarget(0) ? 0 : model.rowsPastTarget());
        turns = (double) players.size() * players.size() / players.places();
        inSweeps = players.bustCounts() > 1;
        // A sweep follows one more penalty, or one more cycle, than the sweep
        // before.
        double cycles = Math.log(SweepSolver.SETTLED) / (BUSTS_IN_A_CYCLE
                * Math.log1p(-Math.max(Double.MIN_NORMAL, model.reach(least))));
        passes = inSweeps
                ? Math.max(Math.max(FEWEST_SWEEPS, players.penalties()), cycles)
                : 2;
    }

    boolean isSlow() {
        return turns * passes * rows > (inSweeps ? QUICK_IN_SWEEPS : QUICK);
    }

    boolean isTooMuch() {
        return turns * passes * rows > MOST || rows > MOST_ROWS
                || passes > MOST_SWEEPS;
    }
}
