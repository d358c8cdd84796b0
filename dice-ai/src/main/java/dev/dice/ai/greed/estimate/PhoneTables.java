package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * The tables that a phone can afford: pairs alone, with no takeovers and no
 * counts of busts. Kept apart so that its jar can leave the others out.
 */
final class PhoneTables implements Tables {
    private final GreedRules rules;
    private PairOdds pairs;

    PhoneTables(GreedRules rules) {
        this.rules = rules;
    }

    @Override
    public synchronized void prepare(int players, BuildProgress progress) {
        if (pairs == null) {
            Pace pace = new Pace(rules, Effort.PHONE);
            pairs = rules.rounds() > 0 ? new RoundsPairs(pace, progress)
                    : RacePairs.of(GridSolver.solve(
                            new GridSeats(pace, pace.spacing(), false), 2,
                            progress));
        }
    }

    @Override
    public double[] chances(GreedState state) {
        return Field.chances(pairs, state);
    }
}
