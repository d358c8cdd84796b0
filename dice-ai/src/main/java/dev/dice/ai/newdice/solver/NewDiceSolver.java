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
    public static double[][] solve(MarginOdds margins, int target,
            Workers workers, DoubleConsumer progress) {
        double[][] chances = new double[target][target];
        int done = 0;
        for (int sum = 2 * target - 2; sum >= 0; sum--) {
            int current = sum;
            int lowest = Math.max(0, sum - target + 1);
            workers.run(part -> {
                for (int low = lowest + part; 2 * low <= current;
                        low += workers.size()) {
                    settle(margins, chances, low, current - low);
                }
            });
            done += sum - 2 * lowest + 1;
            progress.accept((double) done / (target * target));
        }
        return chances;
    }

    private static void settle(MarginOdds margins, double[][] chances, int a,
            int b) {
        RoundStakes.Outlook solved =
                (starter, other) -> chances[starter][other];
        double[] forA =
                margins.decided(new RoundStakes(a, b, chances.length, solved));
        double[] forB =
                margins.decided(new RoundStakes(b, a, chances.length, solved));
        double before;
        do {
            before = chances[b][a];
            chances[a][b] = margins.best(forA, 1 - chances[b][a]);
            chances[b][a] = margins.best(forB, 1 - chances[a][b]);
        } while (Math.abs(chances[b][a] - before) > SETTLED);
    }
}
