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
final class FullTables implements Tables, PairOdds {
    /**
     * With takeovers, every turn on the grid is solved, so it is this much
     * coarser.
     */
    private static final double TAKEOVER_SPACING = 2.4;
    private static final int TRIO = 3;

    private final TurnModel model;
    private final GreedRules rules;

    // By the first seat that has the same dice, and built when first needed.
    private final Pace[] paces;
    private final PairOdds[][] pairs;

    /** By the seat that starts a round, if the dice differ. */
    private final Trios[] trios = new Trios[TRIO];

    FullTables(TurnModel model) {
        this.model = model;
        rules = model.rules();
        paces = new Pace[rules.maxPlayers() + 1];
        pairs = new PairOdds[paces.length][paces.length];
    }

    @Override
    public void prepare(int players, BuildProgress progress) {
        pair(0, 1, progress);
    }

    private synchronized Pace pace(int seat) {
        int same = model.ofSeat(seat).seat();
        if (paces[same] == null) {
            paces[same] = new Pace(model, same, Effort.FULL);
        }
        return paces[same];
    }

    /** Takes the seats in the order in which they play in a round. */
    private synchronized PairOdds pair(int earlier, int later,
            BuildProgress progress) {
        int one = model.ofSeat(earlier).seat();
        int other = model.ofSeat(later).seat();
        if (pairs[one][other] == null) {
            pairs[one][other] = solve(one == other ? new Pace[] {pace(one)}
                    : new Pace[] {pace(one), pace(other)}, progress);
        }
        return pairs[one][other];
    }

    private PairOdds solve(Pace[] byPlace, BuildProgress progress) {
        Pace pace = byPlace[0];
        if (rules.rounds() > 0) {
            return new RoundsPairs(byPlace, progress);
        } else if (rules.offersTakeovers()) {
            GridSeats seats = new GridSeats(byPlace, pace.spacing()
                    * TAKEOVER_SPACING * Math.sqrt(pace.turnCost()), false);
            return new RacePairs(seats, new TakeoverSolver(seats));
        }
        return RacePairs.of(GridSolver
                .solve(new GridSeats(byPlace, pace.spacing(), true), 2,
                        progress));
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
    private synchronized Trios trios(GreedState state) {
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
            trios[starter] = new Trios(alike ? new Pace[] {pace(0)}
                    : new Pace[] {pace(starter), pace((starter + 1) % TRIO),
                            pace((starter + 2) % TRIO)});
        }
        return trios[starter];
    }

    @Override
    public double[] chances(GreedState state) {
        double[] chances = Field.chances(this, state);
        Trios correction = trios(state);
        return correction == null ? chances
                : correction.correct(state, chances);
    }
}
