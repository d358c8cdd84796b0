package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * The tables that a phone can afford: pairs alone, with no takeovers, no counts
 * of busts and the same dice for all. Kept apart so that its jar can leave the
 * others out.
 */
final class PhoneTables implements EstimateTables {
    private final GreedRules rules;
    private PairOdds pairs;

    PhoneTables(GreedRules rules) {
        this.rules = rules;
    }

    @Override
    public synchronized void prepare(BuildProgress progress) {
        if (pairs == null) {
            ScoringPace[] pace =
                    {new ScoringPace(TurnModel.of(rules, Lookahead.ROUGH), 0,
                    Effort.PHONE)};
            pairs = rules.rounds() > 0 ? new RoundsPairs(pace, progress)
                    : RacePairs.solve(
                            new GridSeats(pace, pace[0].spacing(), false),
                            progress);
        }
    }

    @Override
    public double[] chances(GreedState state) {
        return ChancesFromPairs.chances(pairs, state);
    }
}
