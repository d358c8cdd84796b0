package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.estimate.Logarithms;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;

/**
 * Reads two players' odds in a race to the target from a game solved on a
 * grid. Between its points, log-odds are taken to run straight.
 */
final class RacePairs implements PairOdds {
    /** The two-player game on a grid. */
    interface Solved {
        /**
         * Returns the mover's log-odds, with a total and some dice on offer
         * unless that total is 0.
         */
        double logOdds(int place, int mover, int other, int offered, int dice);
    }

    private final GridSeats seats;
    private final Solved solved;

    RacePairs(GridSeats seats, Solved solved) {
        this.seats = seats;
        this.solved = solved;
    }

    /** Solves the game with no takeovers. */
    static RacePairs solve(GridSeats seats, BuildProgress progress) {
        GridTable table = GridSolver.solve(seats, 2, progress);
        int size = seats.size();
        double[] logOdds = new double[seats.places(2) * size * size];
        for (int i = 0; i < logOdds.length; i++) {
            int cell = table.cell(i / size / size,
                    new int[] {i / size % size, i % size}, 0);
            logOdds[i] = Logarithms.logOdds(table.chances(0)[cell],
                    table.chances(1)[cell]);
        }
        return new RacePairs(seats, (place, mine, theirs, offered,
                dice) -> logOdds[(place * size + mine) * size + theirs]);
    }

    Solved solved() {
        return solved;
    }

    @Override
    public double logOdds(GreedState state, int first, int second) {
        int place = seats.places(2) > 1
                && state.placeInRound(first) > state.placeInRound(second) ? 1
                        : 0;
        double mine = seats.distance(state, first);
        double theirs = seats.distance(state, second);
        double shrink = 1;
        int last = seats.grid().last();
        if (Math.max(mine, theirs) > last) {
            // A longer race is like the longest on the grid, in which every
            // advantage is smaller by the root of their lengths.
            double lead = theirs - mine;
            double length = mine + theirs;
            shrink = Math
                    .sqrt((2.0 * last - shrunkGap(Math.abs(lead), length, last))
                            / length);
            mine = last - Math.max(0, lead * shrink);
            theirs = last + Math.min(0, lead * shrink);
        }
        double mySpot = seats.spot(state, first, mine);
        double theirSpot = seats.spot(state, second, theirs);
        Takeover offer = first == state.seat() && state.offer().isPresent()
                ? state.offer().get() : null;
        int perBust = seats.bustCounts() > 1 ? seats.spots() : 0;
        double full = read(place, mySpot + state.busts(first) * perBust,
                theirSpot + state.busts(second) * perBust, offer);
        if (shrink == 1) {
            return full;
        }
        int end = seats.grid().size() - 1;
        double ofLead = read(place, mySpot, theirSpot, null)
                - read(place, end, end, null);
        // Better dice are the one advantage that grows with the race.
        double ofDice = seats.paces() == 1 ? 0
                : (read(place, end, end, null)
                        - read(1 - place, end, end, null)) / 2;
        return ofLead + shrink * (full - ofLead - ofDice) + ofDice / shrink;
    }

    /**
     * Returns the gap g behind the grid's last point for which g squared, over
     * the sum of both distances, is as in a longer race.
     */
    private static double shrunkGap(double gap, double length, int last) {
        double half = gap * gap / length / 2;
        return Math.min(last, Math.sqrt(half * (half + 2 * 2 * last)) - half);
    }

    private double read(int place, double mine, double theirs, Takeover offer) {
        int offered =
                offer == null ? 0 : seats.pace().model().units(offer.points());
        int dice = offer == null ? 0 : offer.dice();
        double sum = 0;
        for (int row = (int) mine; row < mine + 1; row++) {
            for (int column = (int) theirs; column < theirs + 1; column++) {
                sum += (1 - Math.abs(row - mine))
                        * (1 - Math.abs(column - theirs))
                        * solved.logOdds(place, row, column, offered, dice);
            }
        }
        return sum;
    }
}
