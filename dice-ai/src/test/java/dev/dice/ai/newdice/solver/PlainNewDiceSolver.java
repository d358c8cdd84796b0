package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.odds.RollOdds;
import dev.dice.core.newdice.NewDiceRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The oracle and baseline: every pair of rolls for every pick, repeated until
 * nothing changes.
 */
public final class PlainNewDiceSolver {
    private static final double SETTLED = 1e-12;

    private final int target;
    private final double[][] wins;

    /**
     * By dice, then sides: the chance of each margin, from minus the target to
     * the target.
     */
    private final List<List<double[]>> margins = new ArrayList<>();

    private PlainNewDiceSolver(NewDiceRules rules) {
        target = rules.target();
        wins = new double[target][target];
        for (int dice = 1; dice <= rules.maxDice(); dice++) {
            margins.add(new ArrayList<>());
            for (int sides = 2; sides <= rules.maxSides(); sides++) {
                Map<Integer, Double> worths =
                        RollOdds.of(dice, sides).distribution();
                double[] chances = new double[2 * target + 1];
                worths.forEach((first,
                        p) -> worths.forEach((second,
                                q) -> chances[target + Math.max(-target,
                                        Math.min(target, first - second))] +=
                                                p * q));
                margins.get(dice - 1).add(chances);
            }
        }
    }

    /** Returns the starter's chance by their score and the other's. */
    public static double[][] solve(NewDiceRules rules) {
        PlainNewDiceSolver solver = new PlainNewDiceSolver(rules);
        for (int a = solver.target - 1; a >= 0; a--) {
            for (int b = solver.target - 1; b >= a; b--) {
                double change = 1;
                while (change > SETTLED) {
                    change = solver.update(a, b) + solver.update(b, a);
                }
            }
        }
        return solver.wins;
    }

    private double update(int mine, int theirs) {
        double best = 0;
        for (List<double[]> bySides : margins) {
            double worst = 1;
            for (double[] chances : bySides) {
                double sum = 0;
                for (int margin = -target; margin <= target; margin++) {
                    int a = mine + Math.max(0, margin);
                    int b = theirs + Math.max(0, -margin);
                    sum += chances[target + margin] * (a >= target ? 1
                            : b >= target ? 0 : 1 - wins[b][a]);
                }
                worst = Math.min(worst, sum);
            }
            best = Math.max(best, worst);
        }
        double change = Math.abs(best - wins[mine][theirs]);
        wins[mine][theirs] = best;
        return change;
    }
}
