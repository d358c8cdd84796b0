package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * The best tables for a rule set: pairs under all of its rules, corrected by
 * games of three. Where the seats' dice differ, each pairing of dice has its
 * own table, and only a game of just three is corrected.
 */
final class FullTables implements EstimateTables, PairOdds {
    /**
     * With takeovers, every turn on the grid is solved, so it is this much
     * coarser.
     */
    private static final double TAKEOVER_SPACING = 2.4;
    private static final int TRIO = 3;

    private final TurnModel model;
    private final GreedRules rules;

    // By the first seat that has the same dice, and built when first needed.
    private final ScoringPace[] paces;
    private final PairOdds[][] pairs;

    /** By the seat that starts a round, if the dice differ. */
    private final TrioCorrection[] trios = new TrioCorrection[TRIO];

    FullTables(TurnModel model) {
        this.model = model;
        rules = model.rules();
        paces = new ScoringPace[rules.maxPlayers() + 1];
        pairs = new PairOdds[paces.length][paces.length];
    }

    @Override
    public void prepare(BuildProgress progress) {
        pair(0, 1, progress);
    }

    private synchronized ScoringPace pace(int seat) {
        int same = model.ofSeat(seat).seat();
        if (paces[same] == null) {
            paces[same] = new ScoringPace(model, same, Effort.FULL);
        }
        return paces[same];
    }

    /** Takes the seats in the order in which they play in a round. */
    private synchronized PairOdds pair(int earlier, int later,
            BuildProgress progress) {
        int one = model.ofSeat(earlier).seat();
        int other = model.ofSeat(later).seat();
        if (pairs[one][other] == null) {
            pairs[one][other] = solve(one == other
                    ? new ScoringPace[] {pace(one)}
                    : new ScoringPace[] {pace(one), pace(other)}, progress);
        }
        return pairs[one][other];
    }

    private PairOdds solve(ScoringPace[] byPlace, BuildProgress progress) {
        ScoringPace pace = byPlace[0];
        if (rules.rounds() > 0) {
            return new RoundsPairs(byPlace, progress);
        } else if (rules.offersTakeovers()) {
            GridSeats seats = new GridSeats(byPlace, pace.spacing()
                    * TAKEOVER_SPACING * Math.sqrt(pace.turnCost()), false);
            return new RacePairs(seats, new TakeoverSolver(seats));
        }
        return RacePairs.solve(new GridSeats(byPlace, pace.spacing(), true),
                progress);
    }

    @Override
    public double logOdds(GreedState state, int first, int second) {
        boolean inOrder =
                state.placeInRound(first) < state.placeInRound(second);
        return pair(inOrder ? first : second, inOrder ? second : first,
                percent -> {
                }).logOdds(state, first, second);
    }

    /** Returns null where nothing is corrected. */
    private synchronized TrioCorrection trios(GreedState state) {
        int players = state.players();
        boolean alike = true;
        for (int seat = 1; seat < players; seat++) {
            alike &= model.ofSeat(seat).seat() == 0;
        }
        if (players < TRIO || rules.rounds() > 0
                || (!alike && players > TRIO)) {
            return null;
        }
        int starter = alike ? 0 : (TRIO - state.placeInRound(0)) % TRIO;
        if (trios[starter] == null) {
            trios[starter] =
                    new TrioCorrection(alike ? new ScoringPace[] {pace(0)}
                            : new ScoringPace[] {pace(starter),
                                    pace((starter + 1) % TRIO),
                            pace((starter + 2) % TRIO)});
        }
        return trios[starter];
    }

    @Override
    public double[] chances(GreedState state) {
        double[] chances = ChancesFromPairs.chances(this, state);
        TrioCorrection correction = trios(state);
        return correction == null ? chances
                : correction.correct(state, chances);
    }
}
