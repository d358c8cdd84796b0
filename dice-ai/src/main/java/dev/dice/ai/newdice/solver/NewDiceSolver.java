package dev.dice.ai.newdice.solver;

import dev.dice.ai.work.Crew;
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
    public static double[][] solve(Swings swings, int target, Crew crew,
            DoubleConsumer progress) {
        double[][] chances = new double[target][target];
        int done = 0;
        for (int sum = 2 * target - 2; sum >= 0; sum--) {
            int current = sum;
            int lowest = Math.max(0, sum - target + 1);
            crew.run(part -> {
                for (int low = lowest + part; 2 * low <= current;
                        low += crew.size()) {
                    settle(swings, chances, low, current - low);
                }
            });
            done += sum - 2 * lowest + 1;
            progress.accept((double) done / (target * target));
        }
        return chances;
    }

    private static void settle(Swings swings, double[][] chances, int a,
            int b) {
        Standing.Outlook solved = (starter, other) -> chances[starter][other];
        double[] forA =
                swings.decided(new Standing(a, b, chances.length, solved));
        double[] forB =
                swings.decided(new Standing(b, a, chances.length, solved));
        double before;
        do {
            before = chances[b][a];
            chances[a][b] = swings.best(forA, 1 - chances[b][a]);
            chances[b][a] = swings.best(forB, 1 - chances[a][b]);
        } while (Math.abs(chances[b][a] - before) > SETTLED);
    }
}
