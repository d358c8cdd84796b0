package dev.dice.ai.newdice.solver;

import dev.dice.ai.parallel.Workers;
import java.util.function.DoubleConsumer;

/**
 * Finds the starter's max-min chance at every pair of scores, from the highest
 * sum down. A tie leads from (a, b) to (b, a); as ties are at most half of all
 * rounds, repeating the two settles them fast.
 */
public final class NewDiceSolver {
    /** The largest target solved. */
    public static final int MAX_TARGET = 300;

    private static final double SETTLED = 1e-14;

    private NewDiceSolver() {
    }

    /**
     * Returns the starter's chance by their score and the other's, reporting
     * the share done as it goes.
     */
    public static double[][] solve(PickOdds odds, int target, Workers workers,
            DoubleConsumer progress) {
        double[][] chances = new double[target][target];
        PickSearch[] trailers = new PickSearch[workers.size()];
        PickSearch[] leaders = new PickSearch[workers.size()];
        for (int part = 0; part < workers.size(); part++) {
            trailers[part] = new PickSearch(odds);
            leaders[part] = new PickSearch(odds);
        }
        RoundStakes.Outlook solved =
                (starter, other) -> chances[starter][other];
        int done = 0;
        for (int sum = 2 * target - 2; sum >= 0; sum--) {
            int current = sum;
            int lowest = Math.max(0, sum - target + 1);
            workers.run(part -> {
                for (int low = lowest + part; 2 * low <= current;
                        low += workers.size()) {
                    int high = current - low;
                    trailers[part].on(new RoundStakes(low, high, target, solved)
                            .gains(odds.margins()));
                    leaders[part].on(new RoundStakes(high, low, target, solved)
                            .gains(odds.margins()));
                    settle(chances, low, high, trailers[part], leaders[part]);
                }
            });
            done += sum - 2 * lowest + 1;
            progress.accept((double) done / (target * target));
        }
        return chances;
    }

    private static void settle(double[][] chances, int a, int b,
            PickSearch forA, PickSearch forB) {
        // A near guess spares the search picks that only a wild one favours.
        chances[b][a] =
                b + 1 < chances.length ? chances[b + 1][a] : RoundStakes.EVEN;
        double before;
        do {
            before = chances[b][a];
            chances[a][b] = RoundStakes.EVEN
                    + forA.best(RoundStakes.EVEN - chances[b][a]);
            chances[b][a] = RoundStakes.EVEN
                    + forB.best(RoundStakes.EVEN - chances[a][b]);
        } while (Math.abs(chances[b][a] - before) > SETTLED);
    }
}
