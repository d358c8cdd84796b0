package dev.dice.ai.greed.model;

import dev.dice.ai.Solutions;
import dev.dice.ai.greed.solution.WinTable;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.core.greed.GreedRules;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Evaluates {@code max-score} against {@code expert} exactly, from how each
 * one's turns end. For rules with no minimum and an immediate ending.
 */
public final class ExactMatch {
    private final GreedRules rules;
    private final TurnModel model;
    private final int target;

    private final WinTable perfect;

    /** Takes the rules. */
    public ExactMatch(GreedRules rules) {
        this.rules = rules;
        model = new TurnModel(rules);
        target = model.target();

        perfect = new WinTable(model, GreedSolver.players(rules),
                Solutions.table(rules), 0);
    }

    /** Returns the chance of {@code max-score} when it moves first. */
    public double maxScoreFirstAgainstExpert() {
        TurnValues points =
                new TurnValues(model, new PointStakes(0), 0, target + 1);
        List<double[]> byScore = IntStream.range(0, target)
                .mapToObj(score -> endings(points, target - score)).toList();
        // The chance of max-score, by its score and the expert's, with each to
        // move.
        double[][] moving = new double[target][target];
        double[][] waiting = new double[target][target];
        for (int a = target - 1; a >= 0; a--) {
            int mine = a;
            List<double[]> experts = IntStream.range(0, target).parallel()
                    .mapToObj(b -> endings(new TurnValues(model,
                            perfect.stakes(b, mine,
                                    1 - Solutions.table(rules)[mine][b]),
                            0, 1), target - b))
                    .toList();
            for (int b = target - 1; b >= 0; b--) {
                double[] own = byScore.get(a);
                double[] other = experts.get(b);
                double banked = own[target - a];
                double answered = 0;
                for (int total = 1; a + total < target; total++) {
                    banked += own[total] * waiting[a + total][b];
                }
                for (int total = 1; b + total < target; total++) {
                    answered += other[total] * moving[a][b + total];
                }
                moving[a][b] =
                        (banked + own[0] * answered) / (1 - own[0] * other[0]);
                waiting[a][b] = answered + other[0] * moving[a][b];
            }
        }
        return moving[0][0];
    }

    /**
     * The chance of banking each total, where 0 is a bust and any keep that
     * reaches the target is taken.
     */
    private double[] endings(TurnValues turn, int toTarget) {
        int stride = model.recurrence().stride();
        double[] best =
                new double[(toTarget + model.recurrence().maxGain()) * stride];
        for (int cell = stride; cell < best.length; cell++) {
            int total = cell / stride;
            best[cell] = total >= toTarget ? Double.MAX_VALUE : Math.max(
                    turn.bank(total, 1), turn.roll(total, cell % stride / 2));
        }
        double[] arriving = new double[best.length];
        double[] ends = new double[toTarget + 1];
        double[] slots = model.recurrence().newSlots();
        arriving[stride - 1] = 1;
        for (int cell = 0; cell < arriving.length; cell++) {
            int total = cell / stride;
            if (total >= toTarget
                    || (total > 0 && turn.bank(total, 1) >= best[cell])) {
                ends[Math.min(total, toTarget)] += arriving[cell];
            } else if (arriving[cell] > 0) {
                RollOutcomes next = model.graph().node(cell % stride / 2);
                double[] shares = model.recurrence().shares(best,
                        total * stride, cell % stride / 2, slots);
                for (int option = 0; option < next.options(); option++) {
                    arriving[(total + next.gain(option)) * stride
                            + next.stop(option)] +=
                                    arriving[cell] * shares[option];
                }
                ends[0] += arriving[cell] * next.bustChance();
            }
        }
        return ends;
    }
}
