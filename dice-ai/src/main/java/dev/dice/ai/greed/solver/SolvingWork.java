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
    /** Kingdom Come is within this, whatever the dice. */
    private static final double QUICK_IF_LOADED = 2e8;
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

    /** Those of loaded dice count several times. */
    private final double turns;
    private final boolean inSweeps;
    private final double quick;

    SolvingWork(GreedRules rules, PlayerIndex players) {
        TurnModel model = TurnModel.of(rules, Lookahead.FULL);
        int least = 0;
        for (int standing = 0; standing < players.standings(); standing++) {
            least = Math.max(least, players.leastBank(standing));
        }
        rows = FIXED_ROWS
                + Math.min(
                        Math.max(model.rowsAhead(),
                                model.ofSeat(1).rowsAhead()),
                        Math.max(least,
                                (players.target() - players.lowest()) / 2.0))
                + (players.winsAtTarget(0) ? 0 : model.rowsPastTarget());
        TurnModel second = model.ofSeat(1);
        turns = (double) players.size() * players.size() / players.places()
                * (model.loadedCost() + second.loadedCost()) / 2;
        inSweeps = players.bustCounts() > 1;
        quick = inSweeps ? QUICK_IN_SWEEPS
                : rules.hasLoadedDice() ? QUICK_IF_LOADED : QUICK;
        // A sweep follows one more penalty, or one more cycle, than the sweep
        // before.
        double cycles = Math.log(SweepSolver.SETTLED) / (BUSTS_IN_A_CYCLE
                * Math.log1p(-Math.max(Double.MIN_NORMAL,
                        Math.min(model.reach(least), second.reach(least)))));
        passes = inSweeps
                ? Math.max(Math.max(FEWEST_SWEEPS, players.penalties()), cycles)
                : 2;
    }

    double rowsInAll() {
        return turns * passes * rows;
    }

    boolean isSlow() {
        return rowsInAll() > quick;
    }

    boolean isTooMuch() {
        return rowsInAll() > MOST || rows > MOST_ROWS
                || passes > MOST_SWEEPS;
    }
}
