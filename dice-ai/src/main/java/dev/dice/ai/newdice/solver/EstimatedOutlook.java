package dev.dice.ai.newdice.solver;


/**
 * Chances for a game with no solved table. Near the target they come from
 * solving a coarse grid of distances, and further off from a normal estimate of
 * the lead. Thread-safe.
 */
final class EstimatedOutlook {
    /**
     * The grid's distances lie an eighth apart. It reaches as many spreads,
     * since a wider step would blur a round's swing.
     */
    private static final int FINENESS = 8;
    private static final double SETTLED = 1e-5;
    private static final int HALVINGS = 40;

    private final PickOdds odds;
    private final int target;
    private final double spread;
    private final Ladder distances;

    /**
     * By rung of the starter's distance, then the other's. Null until
     * needed.
     */
    private double[][] grid;

    EstimatedOutlook(PickOdds odds, int target) {
        this.odds = odds;
        this.target = target;
        spread = spread(odds);
        distances = Ladder.widening(1,
                (int) Math.min(target, FINENESS * Math.max(2, spread)),
                FINENESS);
    }

    /**
     * The variance that a point scored brings with it. Over a long game a
     * trailer seeks, and a leader avoids, a margin's square less this many
     * times its size; the spread is where their gains cancel.
     */
    private static double spread(PickOdds odds) {
        PickSearch trailer = new PickSearch(odds);
        PickSearch leader = new PickSearch(odds);
        double low = 1;
        double high = odds.margins().last();
        for (int i = 0; i < HALVINGS; i++) {
            double middle = Math.sqrt(low * high);
            if (trailer.on(excess(odds.margins(), middle, 1)).best(0)
                    > leader.on(excess(odds.margins(), middle, -1)).best(0)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private static double[] excess(Ladder margins, double spread, int sign) {
        double[] values = new double[margins.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = sign * (margins.rung(i) - spread) * margins.rung(i);
        }
        return values;
    }

    /**
     * The outlook for all that can follow two scores. It is of one kind, so
     * that no pick is chosen for the seam between the two.
     */
    RoundStakes.Outlook after(int one, int another) {
        if (target - Math.min(one, another) <= distances.last()) {
            return between(grid());
        }
        return (starter, other) -> 1
                / (1 + NormalOdds.oddsAgainst(starter - other,
                        spread * (2.0 * target - starter - other)));
    }

    private RoundStakes.Outlook between(double[][] chances) {
        return (starter, other) -> {
            int row = distances.ceiling(target - starter);
            double share = distances.shareBelow(row, target - starter);
            double chance = along(chances[row], target - other);
            return share == 0 ? chance : chance + share
                    * (along(chances[row - 1], target - other) - chance);
        };
    }

    private double along(double[] row, int distance) {
        int at = distances.ceiling(distance);
        double share = distances.shareBelow(at, distance);
        return share == 0 ? row[at] : row[at] + share * (row[at - 1] - row[at]);
    }

    private synchronized double[][] grid() {
        if (grid == null) {
            grid = solveGrid();
        }
        return grid;
    }

    /**
     * A small margin leads partly back to the same two rungs, so each pair is
     * repeated until it settles.
     */
    private double[][] solveGrid() {
        double[][] chances = new double[distances.size()][distances.size()];
        PickSearch trailer = new PickSearch(odds);
        PickSearch leader = new PickSearch(odds);
        for (int far = 0; far < chances.length; far++) {
            for (int near = 0; near <= far; near++) {
                chances[far][near] =
                        near == far ? RoundStakes.EVEN : chances[far - 1][near];
                double before;
                do {
                    before = chances[far][near];
                    chances[near][far] = best(leader, chances, near, far);
                    chances[far][near] = best(trailer, chances, far, near);
                } while (Math.abs(chances[far][near] - before) > SETTLED);
            }
        }
        return chances;
    }

    private double best(PickSearch search, double[][] chances, int starter,
            int other) {
        RoundStakes stakes = new RoundStakes(target - distances.rung(starter),
                target - distances.rung(other), target, between(chances));
        return RoundStakes.EVEN + search.on(stakes.gains(odds.margins()))
                .best(stakes.after(0) - RoundStakes.EVEN);
    }
}
