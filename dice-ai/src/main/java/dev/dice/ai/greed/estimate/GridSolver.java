package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fills a {@link GridTable}. Its players choose a whole turn's {@link TurnPlan}
 * from a short menu, which takes a hundredth of the work of solving the turn. A
 * table from plain plans gives the stakes for better ones.
 */
final class GridSolver {
    private static final double SETTLED = 1e-3;
    private static final int MAX_REPEATS = 400;

    private static final double SWEEPS_SETTLED = 0.01;
    private static final int MAX_SWEEPS = 10;
    private static final int MARGINS = 4;
    private static final int PERCENT = 100;

    private final GridTable table;
    private final GridSeats seats;
    private final int players;

    private final int spotCount;

    /** By the place of each pace, and by spot. */
    private final GridPlan[][][] menus;

    /** The cells that lead to each other by busts. */
    private final GridTurn[] circle;
    private boolean swept;

    private GridSolver(GridSeats seats, int players) {
        this.seats = seats;
        this.players = players;
        table = new GridTable(seats, players);
        spotCount = seats.spots();
        menus = new GridPlan[seats.paces()][spotCount][0];
        circle = new GridTurn[seats.places(players) * players
                * power(seats.bustCounts())];
        for (int i = 0; i < circle.length; i++) {
            circle[i] = new GridTurn(table);
        }
    }

    static GridTable solve(GridSeats seats, int players,
            BuildProgress progress) {
        GridSolver solver = new GridSolver(seats, players);
        for (int place = 0; place < seats.paces(); place++) {
            solver.planPlainly(place);
        }
        solver.sweep();
        int passes = seats.pace().effort().passes();
        for (int pass = 0; pass < passes; pass++) {
            progress.report(PERCENT * (pass + 1) / (passes + 1));
            for (int place = 0; place < seats.paces(); place++) {
                solver.planBetter(place, pass);
            }
            solver.sweep();
        }
        if (seats.bustCounts() > 1) {
            solver.settlePenalties();
        }
        return solver.table;
    }

    /**
     * A penalty leads back to cells that a sweep has yet to reach, so it takes
     * more sweeps.
     */
    private void settlePenalties() {
        double[] chances = table.chances(0);
        double change = 1;
        for (int i = 0; i < MAX_SWEEPS && change > SWEEPS_SETTLED; i++) {
            double[] before = Arrays.copyOf(chances, chances.length);
            sweep();
            change = 0;
            for (int cell = 0; cell < chances.length; cell++) {
                change = Math.max(change,
                        Math.abs(chances[cell] - before[cell]));
            }
        }
    }

    private int power(int base) {
        return players == 2 ? base * base : base * base * base;
    }

    /** Each spot may play for points, or go for the target. */
    private void planPlainly(int place) {
        ScoringPace pace = seats.pace(place);
        TurnModel model = pace.model();
        for (int spot = 0; spot < spotCount; spot++) {
            int least = seats.leastBank(spot);
            int most = seats.mostTotal(spot);
            int need = Math.max(least, seats.distance(spot));
            List<TurnPlan> plans = new ArrayList<>();
            plans.add(pace.usualPlan().fits(least, most) ? pace.usualPlan()
                    : TurnPlan.best(pace, new PointStakes(least, most)));
            if (need <= model.tableRows() && need < most) {
                // Where others may answer, it pays to go further.
                for (int i = 0;
                        i < (seats.answers(0, players) > 0 ? MARGINS : 1);
                        i++) {
                    plans.add(TurnPlan.allIn(model,
                            need + (int) (i * pace.mean() / 2)));
                }
            } else if (need == most && need <= model.tableRows() / 2) {
                plans.add(TurnPlan.best(pace, new PointStakes(need, most)));
            }
            extendMenu(menus[place], spot, plans);
        }
    }

    /**
     * Solves some turns against scattered opponents, most of them near the
     * target, where play varies most. A menu gains those from nearest its
     * spot.
     */
    private void planBetter(int place, int pass) {
        ScoringPace pace = seats.pace(place);
        TurnPlan[] plans = new TurnPlan[pace.plans()];
        int[] firstPlans = new int[spotCount + 1];
        int[] standings = new int[players];
        for (int i = 0; i < plans.length; i++) {
            double along = (i + 1.0) / plans.length;
            int spot = Math.min(spotCount - 1,
                    (int) (spotCount * along * Math.sqrt(along)));
            for (int farther = spot + 1; farther <= spotCount; farther++) {
                firstPlans[farther]++;
            }
            int index = pass * plans.length + i;
            int rival = (int) (ScoringPace.scattered(index)
                    * Math.min(spotCount, spot + spotCount / 2));
            for (int seat = 1; seat < players; seat++) {
                standings[seat] = players > 2 && index % players == seat
                        ? (rival + spotCount) / 2 : rival;
            }
            standings[0] = spot + index % 2 * (seats.size() - spotCount);
            plans[i] = TurnPlan.best(pace,
                    table.stakes(
                            seats.places(players) == seats.paces() ? place
                                    : index % (players + 1) % players,
                            standings));
        }
        for (int spot = 0; spot < spotCount; spot++) {
            extendMenu(menus[place], spot, nearest(plans,
                    (firstPlans[spot] + firstPlans[spot + 1]) / 2, spot));
        }
    }

    private List<TurnPlan> nearest(TurnPlan[] plans, int middle, int spot) {
        List<TurnPlan> found = new ArrayList<>();
        int least = seats.leastBank(spot);
        int most = seats.mostTotal(spot);
        for (int step = 0; step <= 2 * plans.length
                && found.size() < seats.pace().effort().choices(); step++) {
            int i = middle + (step % 2 == 0 ? step / 2 : -1 - step / 2);
            if (i >= 0 && i < plans.length && plans[i].fits(least, most)) {
                found.add(plans[i]);
            }
        }
        return found;
    }

    private void extendMenu(GridPlan[][] bySpot, int spot,
            List<TurnPlan> plans) {
        GridPlan[] old = bySpot[spot];
        bySpot[spot] = new GridPlan[old.length + plans.size()];
        for (int i = 0; i < bySpot[spot].length; i++) {
            bySpot[spot][i] = i < old.length ? old[i]
                    : new GridPlan(table, spot, plans.get(i - old.length));
        }
    }

    /**
     * Goes outwards from the target, so that every bank leads to a cell that
     * is done.
     */
    private void sweep() {
        int size = spotCount;
        int[] spots = new int[players];
        int leading = power(size) / size;
        for (int code = 0; code < leading * size; code++) {
            // The same spots with another mover are in the same circle, which
            // waits for the last of them.
            boolean last = true;
            int turned = code;
            for (int seat = 0; seat < players; seat++) {
                spots[seat] = turned / leading;
                turned = turned % leading * size + spots[seat];
                last &= turned <= code;
            }
            if (last) {
                settle(spots);
            }
        }
        swept = true;
    }

    private void settle(int[] spots) {
        int counts = seats.bustCounts();
        int[] standings = new int[players];
        int mixes = power(counts);
        for (int i = 0; i < circle.length; i++) {
            int mover = i / mixes % players;
            for (int seat = 0, busts = i; seat < players;
                    seat++, busts /= counts) {
                int at = (mover + seat) % players;
                standings[at] = spots[at] + busts % counts * spotCount;
            }
            int place = i / mixes / players;
            circle[i].begin(place, standings, mover,
                    menus[place % menus.length],
                    circle[Math.max(0, i - 1)]);
            if (!swept) {
                circle[i].guess(spots[(mover + players - 1) % players] > 0);
            }
        }
        // Where nearly every turn busts, a small change may have many more
        // behind it.
        TurnModel model = seats.pace().model();
        double settled = SETTLED * model.reach(model.leastBank(false));
        double change = 1;
        for (int repeat = 0; repeat < MAX_REPEATS && change > settled;
                repeat++) {
            change = 0;
            for (int i = circle.length - 1; i >= 0; i--) {
                change = Math.max(change, circle[i].update());
            }
        }
    }
}
