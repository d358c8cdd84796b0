package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.Logarithms;
import dev.dice.ai.greed.model.Challenger;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.ai.greed.solution.WinTable;

/**
 * Solves two players on a grid under piggyback. Every turn is solved in full,
 * as that also gives the worth of taking over any total with any dice.
 */
final class TakeoverSolver implements RacePairs.Solved {
    private static final double SETTLED = 4e-3;
    private static final int MAX_REPEATS = 8;

    /** Offers are told apart up to so many tables' rows. */
    private static final int TABLES_OFFERED = 2;

    private final GridSeats seats;
    private final TurnModel model;
    private final int dice;

    /**
     * By place and both spots: the log-odds with no offer, and then by the
     * total and dice on offer.
     */
    private final float[][][][] logOdds;

    TakeoverSolver(GridSeats seats) {
        this.seats = seats;
        model = seats.pace().model();
        dice = model.rules().dice();
        logOdds = new float[seats.places(2)][seats.spots()][seats.spots()][];
        for (int far = 0; far < seats.spots(); far++) {
            for (int near = 0; near <= far; near++) {
                settle(far, near);
            }
        }
    }

    @Override
    public double logOdds(int place, int mover, int other, int offered,
            int diceLeft) {
        float[] cell = logOdds[place][mover][other];
        return cell[offered == 0 ? 0
                : Math.min(offered * dice, cell.length - 1) - dice + diceLeft];
    }

    /** The two players' turns lead to each other, and are solved in turn. */
    private void settle(int far, int near) {
        for (int place = 0; place < logOdds.length; place++) {
            int next = (place + 1) % logOdds.length;
            logOdds[next][near][far] = guess(next, near, far);
            double change = 1;
            for (int repeat = 0; repeat < MAX_REPEATS && change > SETTLED;
                    repeat++) {
                logOdds[place][far][near] = solve(place, far, near);
                float[] reply = solve(next, near, far);
                change = Math.abs(reply[0] - logOdds[next][near][far][0]);
                logOdds[next][near][far] = reply;
            }
        }
    }

    /** Goes on in a straight line from the cells nearer the target. */
    private float[] guess(int place, int near, int far) {
        float[][][] known = logOdds[place];
        if (near == 0) {
            return far == 0 ? new float[dice + 1] : known[0][far - 1];
        }
        float[] guess = new float[known[near][far - 1].length];
        float step = known[near - 1][far][0] - known[near - 1][far - 1][0];
        for (int i = 0; i < guess.length; i++) {
            guess[i] = known[near][far - 1][i] + step;
        }
        return guess;
    }

    private float[] solve(int place, int mine, int theirs) {
        boolean answered = seats.answers(place, 2) > 0;
        int rows = Math.min(TABLES_OFFERED * model.tableRows(), seats.distance(
                mine) + (answered ? model.tableRows() : seats.leastBank(mine)));
        TurnTable turn =
                new TurnTable(model, stakes(place, mine, theirs), 0, rows + 1);
        double fresh = turn.roll(0, 0);
        // One who has yet to open gets no offers.
        float[] cell =
                new float[1 + dice * (mine < seats.grid().size() ? rows : 1)];
        for (int i = 0; i < cell.length; i++) {
            double gain = i == 0 || mine == seats.grid().size() ? fresh
                    : turn.roll((i - 1) / dice + 1, (i - 1) % dice);
            double chance = turn.afterBust() + gain;
            cell[i] = i > 0 && gain <= fresh ? cell[0] : (float) Logarithms
                    .logOdds(chance, Math.max(WinTable.EXACT, 1 - chance));
        }
        return cell;
    }

    private Stakes stakes(int place, int mine, int theirs) {
        int next = (place + 1) % logOdds.length;
        boolean answered = seats.answers(place, 2) > 0;
        int distance = seats.distance(mine);
        Challenger other = seats.challenger(next, theirs);
        return EstimatedStakes.of(seats, mine,
                Logarithms.chance(-logOdds[next][theirs][mine][0]),
                (total, diceLeft) -> {
                    int left = distance - total;
                    if (left <= 0) {
                        return !answered ? 1 : other.fails(-left,
                                theirs < seats.grid().size() ? total : 0,
                                diceLeft);
                    }
                    double at = seats.grid().locate(left);
                    int spot = (int) at;
                    double reply = logOdds(next, theirs, spot, total, diceLeft);
                    return Logarithms.chance(at == spot ? -reply : -reply - (at
                            - spot)
                            * (logOdds(next, theirs, spot + 1, total, diceLeft)
                                    - reply));
                });
    }
}
