package dev.dice.ai.greed.solution;

import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.Ending;

/**
 * A solved two-player game: the mover's winning chance at the start of a turn,
 * for every pair of scores. With no bust penalty, a player has opened exactly
 * when their score is above 0.
 */
public final class WinTable {
    /**
     * The tolerance of a table straight from the solver: above its error, and
     * far below 1e-7.
     */
    public static final double EXACT = 1e-9;

    private final TurnModel model;
    private final double[][] chances;
    private final double tolerance;

    /**
     * Wraps a table, indexed by the mover's score and then the other's. Moves
     * closer than the tolerance count as equally good.
     */
    public WinTable(TurnModel model, double[][] chances, double tolerance) {
        this.model = model;
        this.chances = chances;
        this.tolerance = tolerance;
    }

    /** Returns the gap within which two moves are equally good. */
    public double tolerance() {
        return tolerance;
    }

    /** Returns the chance of a player who has just banked up to a score. */
    public double afterBank(int mine, int theirs) {
        if (mine < chances.length) {
            return 1 - chances[theirs][mine];
        }
        return model.rules().ending() == Ending.IMMEDIATE ? 1
                : model.holds(mine, theirs, theirs > 0);
    }

    /** Returns the stakes of a turn. */
    public Stakes stakes(int mine, int theirs) {
        return stakes(mine, theirs, afterBank(mine, theirs));
    }

    /** Returns the stakes of a turn, with a given value for a bust. */
    public Stakes stakes(int mine, int theirs, double bust) {
        return new Stakes() {
            @Override
            public double afterBust() {
                return bust;
            }

            @Override
            public double afterBank(int units) {
                return WinTable.this.afterBank(mine + units, theirs);
            }

            @Override
            public int leastBank() {
                return model.leastBank(mine > 0);
            }

            @Override
            public int toTarget() {
                return chances.length - mine;
            }
        };
    }
}
