package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnRecurrence;
import dev.dice.ai.greed.model.TurnValues;
import dev.dice.core.greed.GreedState;

/**
 * How fast one seat's dice score, by {@code max-score}'s turns, and what that
 * means for the size of tables. Immutable.
 */
final class ScoringPace {
    private static final int USUAL_ROWS = 64;

    /** A turn under usual rules takes about this many cells. */
    private static final double USUAL_CELLS = 4000;
    private static final double LEAST_MEAN = 1e-5;

    /**
     * Where the target must be hit exactly, chances and plans jump from one
     * distance to the next, so there are this many times the points and
     * plans.
     */
    private static final double EXACT_HIT_DETAIL = 2.4;

    /** Successive multiples of this spread evenly between whole numbers. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final TurnModel model;
    private final Effort effort;
    private final TurnPlan usualPlan;
    private final double mean;
    private final double deviation;
    private final double openingCost;

    ScoringPace(TurnModel compiled, int seat, Effort effort) {
        model = compiled.with(effort.lookahead()).ofSeat(seat);
        this.effort = effort;
        int least = model.leastBank(true);
        double[] usualEndings = endings(new PointStakes(least));
        usualPlan = new TurnPlan(usualEndings, least, Integer.MAX_VALUE);
        double sum = 0;
        double squares = 0;
        for (int total = 1; total < usualEndings.length; total++) {
            sum += usualEndings[total] * total;
            squares += usualEndings[total] * total * total;
        }
        mean = Math.max(LEAST_MEAN, sum);
        deviation = Math.sqrt(Math.max(1, squares - sum * sum));
        int opening = model.leastBank(false);
        openingCost = opening <= least ? 0
                : Math.max(0, mean / Math.max(LEAST_MEAN, model.reach(opening))
                        - opening - mean / 2);
    }

    TurnModel model() {
        return model;
    }

    Effort effort() {
        return effort;
    }

    /** A turn of {@code max-score}. */
    TurnPlan usualPlan() {
        return usualPlan;
    }

    /** The units that such a turn gains. */
    double mean() {
        return mean;
    }

    double deviation() {
        return deviation;
    }

    /**
     * How many units stand for one of usual rules: about 10 where points step
     * by 5.
     */
    int scale() {
        return model.tableRows() / USUAL_ROWS;
    }

    /**
     * Returns a grid whose spacing holds for usual rules, and grows with the
     * scale.
     */
    Grid grid(int first, int last, double spacing) {
        return new Grid(first, last, spacing * Math.sqrt(scale()));
    }

    /** How many times the usual work a turn takes; at least 1. */
    double turnCost() {
        TurnRecurrence recurrence = model.recurrence();
        return Math.max(model.loadedCost(),
                (2.0 * model.tableRows() + recurrence.maxGain())
                * recurrence.stride() / USUAL_CELLS);
    }

    private double detail() {
        return model.rules().mostTotal(0) == model.rules().target()
                ? EXACT_HIT_DETAIL : 1;
    }

    /** The spacing of a grid for two players. */
    double spacing() {
        return effort.spacing() / detail();
    }

    /** The turns to solve in one pass: fewer where each takes longer. */
    int plans() {
        return Math.max(effort.choices(),
                (int) (effort.plans()
                        * (effort.equals(Effort.FULL) ? detail() : 1)
                        / Math.sqrt(turnCost())));
    }

    /**
     * Solves a turn, and returns the chance of each total, as
     * {@link TurnValues#endings} does.
     */
    double[] endings(Stakes stakes) {
        return new TurnValues(model, stakes, 0, 1)
                .endings(effort.rare() * model.reach(stakes.leastBank()));
    }

    /** The units that an opening still to make is as bad as. */
    double openingCost() {
        return openingCost;
    }

    /**
     * The units that a seat's busts in a row are as bad as: the penalties that
     * they add to those that everyone pays.
     */
    double bustsCost(GreedState state, int seat) {
        if (state.busts(seat) == 0) {
            return 0;
        }
        double penalty = model.units(state.score(seat)
                - state.rules().afterThirdBust(state.score(seat)));
        double bust = usualPlan.endings()[0];
        double everyTurn =
                penalty * bust * bust * bust / (1 + bust + bust * bust);
        double ofTwo = bust * penalty - everyTurn;
        // Where penalties outweigh the points, a distance no longer stands for
        // them.
        return Math.min(2 * mean,
                state.busts(seat) == 2 ? ofTwo : bust * ofTwo - everyTurn);
    }

    /**
     * Returns the next of some shares, from 0 to 1, of which any few in a row
     * lie far apart.
     */
    static double scattered(int index) {
        double multiple = index * GOLDEN_RATIO;
        return multiple - (int) multiple;
    }
}
