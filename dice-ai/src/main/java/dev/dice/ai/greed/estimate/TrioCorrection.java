package dev.dice.ai.greed.estimate;

import dev.dice.core.greed.GreedState;
import java.util.Arrays;

/**
 * Corrects what {@link ChancesFromPairs} makes of pairs, by a game of three
 * solved on a coarse grid. The pairs are solved on that grid too, so that its
 * own errors cancel. Immutable.
 */
final class TrioCorrection {
    private static final int PLAYERS = 3;
    private static final int MAX_POINTS = 26;
    private static final double WIDER = 1.05;

    /** Chances below this are corrected less and less. */
    private static final double SLIGHT = 1e-3;

    private final GridSeats seats;
    private final GridTable table;

    /** Takes a pace for each place in a round, or one for all. */
    TrioCorrection(ScoringPace[] paces) {
        double spacing = paces[0].effort().spacing() / 2;
        while (new GridSeats(paces, spacing, false).grid().size()
                > MAX_POINTS) {
            spacing *= WIDER;
        }
        seats = new GridSeats(paces, spacing, false);
        table = GridSolver.solve(seats, PLAYERS, percent -> {
        });
        // By the place that a pair leaves out.
        RacePairs.Solved[] pairs = new RacePairs.Solved[paces.length];
        for (int out = 0; out < pairs.length; out++) {
            pairs[out] = RacePairs.solve(seats.without(out), percent -> {
            }).solved();
        }
        int size = seats.size();
        double[][] logOdds = new double[PLAYERS][PLAYERS];
        for (int code = 0; code < seats.places(PLAYERS) * size * size * size;
                code++) {
            int place = code / size / size / size;
            int[] spots = {code / size / size % size, code / size % size,
                    code % size};
            for (int first = 0; first < PLAYERS; first++) {
                for (int second = first + 1; second < PLAYERS; second++) {
                    int out = (place + PLAYERS - first - second) % pairs.length;
                    logOdds[first][second] = pairs[out].logOdds(
                            (place + first) % PLAYERS
                                    > (place + second) % PLAYERS ? 1 : 0,
                            spots[first], spots[second], 0, 0);
                }
            }
            // From here on the table holds the factors that correct the
            // chances.
            double[] byPairs = ChancesFromPairs.chances(logOdds);
            int cell = table.cell(place, spots, 0);
            for (int seat = 0; seat < PLAYERS; seat++) {
                table.chances(seat)[cell] = (table.chances(seat)[cell] + SLIGHT)
                        / (byPairs[seat] + SLIGHT);
            }
        }
    }

    /**
     * Corrects each chance, counted from the mover, by the game of that seat
     * with its two nearest rivals.
     */
    double[] correct(GreedState state, double[] chances) {
        int players = chances.length;
        double[] distances = new double[players];
        for (int i = 0; i < players; i++) {
            distances[i] = seats.distance(state, (state.seat() + i) % players);
        }
        for (int i = 0; i < players; i++) {
            int rival = nearest(distances, i, i);
            int[] trio = {i, rival, nearest(distances, i, rival)};
            Arrays.sort(trio);
            chances[i] *= factor(state, trio, distances,
                    trio[0] == i ? 0 : trio[1] == i ? 1 : 2);
        }
        return ChancesFromPairs.scaled(chances);
    }

    private static int nearest(double[] distances, int without,
            int andWithout) {
        int nearest = -1;
        for (int i = 0; i < distances.length; i++) {
            if (i != without && i != andWithout
                    && (nearest < 0 || distances[i] < distances[nearest])) {
                nearest = i;
            }
        }
        return nearest;
    }

    private double factor(GreedState state, int[] trio, double[] distances,
            int member) {
        int last = seats.grid().last();
        double farthest = Math.max(last, Math.max(distances[trio[0]],
                Math.max(distances[trio[1]], distances[trio[2]])));
        double[] at = new double[PLAYERS];
        int place = 0;
        int firstPlace =
                state.placeInRound((state.seat() + trio[0]) % distances.length);
        for (int i = 0; i < PLAYERS; i++) {
            int seat = (state.seat() + trio[i]) % distances.length;
            double distance = distances[trio[i]];
            at[i] = seats.spot(state, seat,
                    farthest == last ? distance
                            : Math.min(distance, last - (farthest - distance)
                                    * Math.sqrt(last / farthest)));
            place += state.placeInRound(seat) < firstPlace ? 1 : 0;
        }
        double sum = 0;
        int[] spots = new int[PLAYERS];
        for (spots[0] = (int) at[0]; spots[0] < at[0] + 1; spots[0]++) {
            for (spots[1] = (int) at[1]; spots[1] < at[1] + 1; spots[1]++) {
                sum += (1 - Math.abs(spots[0] - at[0]))
                        * (1 - Math.abs(spots[1] - at[1]))
                        * Grid.read(table.chances(member), table
                                .cell(place % seats.places(PLAYERS), spots, 0),
                                at[2]);
            }
        }
        return sum;
    }
}
