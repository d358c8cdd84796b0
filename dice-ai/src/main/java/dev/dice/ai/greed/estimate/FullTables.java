package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * The best tables for a rule set: pairs under all of its rules, corrected by
 * games of three.
 */
final class FullTables implements Tables {
    /**
     * With takeovers, every turn on the grid is solved, so it is this much
     * coarser.
     */
    private static final double TAKEOVER_SPACING = 2.4;

    private final GreedRules rules;
    private Pace pace;
    private PairOdds pairs;
    private Trios trios;

    FullTables(GreedRules rules) {
        this.rules = rules;
    }

    @Override
    public synchronized void prepare(int players, BuildProgress progress) {
        if (pairs == null) {
            pace = new Pace(rules, Effort.FULL);
            pairs = solvePairs(progress);
        }
        if (trios == null && needsTrios(players)) {
            trios = new Trios(pace);
        }
    }

    private boolean needsTrios(int players) {
        return players > 2 && rules.rounds() == 0;
    }

    private PairOdds solvePairs(BuildProgress progress) {
        if (rules.rounds() > 0) {
            return new RoundsPairs(pace, progress);
        } else if (rules.offersTakeovers()) {
            GridSeats seats = new GridSeats(pace, pace.spacing()
                    * TAKEOVER_SPACING * Math.sqrt(pace.turnCost()), false);
            return new RacePairs(seats, new TakeoverSolver(seats));
        }
        return RacePairs.of(GridSolver
                .solve(new GridSeats(pace, pace.spacing(), true), 2, progress));
    }

    @Override
    public double[] chances(GreedState state) {
        double[] chances = Field.chances(pairs, state);
        return needsTrios(state.players()) ? trios.correct(state, chances)
                : chances;
    }
}
