package dev.dice.ai.newdice.solver;

import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.newdice.NewDiceRules;

/**
 * For every pick within the computer players' limits, the chance of each
 * margin. Both players roll the same dice, so winning and losing by a margin
 * are equally likely. Immutable.
 */
public final class MarginOdds {
    private final int maxDice;
    private final int choices;

    /**
     * By margin, then pick: the chance of winning by it. Margins of the target
     * or more are left out.
     */
    private final double[][] chances;
    private final double[] ties;
    private final double[] sizes;
    private final double[] squares;

    /** Works out the margins for a rule set. */
    public MarginOdds(NewDiceRules rules, Workers workers) {
        maxDice = PickLimit.of(rules.maxDice());
        choices = PickLimit.of(rules.maxSides()) - 1;
        ties = new double[maxDice * choices];
        sizes = new double[ties.length];
        squares = new double[ties.length];
        chances = new double[Math.min(rules.target(),
                maxDice * (choices + 1))][ties.length];
        workers.run(part -> {
            for (int pick = part; pick < ties.length; pick += workers.size()) {
                fill(pick);
            }
        });
    }

    private void fill(int pick) {
        WorthOdds worths = WorthOdds.of(pick / choices + 1, pick % choices + 2);
        double[] byMargin = new double[worths.worth(worths.size() - 1)];
        for (int high = 1; high < worths.size(); high++) {
            for (int low = 0; low < high; low++) {
                byMargin[worths.worth(high) - worths.worth(low)] +=
                        worths.chance(high) * worths.chance(low);
            }
        }
        ties[pick] = worths.tie();
        for (int margin = 1; margin < byMargin.length; margin++) {
            if (margin < chances.length) {
                chances[margin][pick] = byMargin[margin];
            }
            sizes[pick] += byMargin[margin] * margin;
            squares[pick] += byMargin[margin] * margin * margin;
        }
    }

    int maxDice() {
        return maxDice;
    }

    int maxSides() {
        return choices + 1;
    }

    int index(int dice, int sides) {
        return (dice - 1) * choices + sides - 2;
    }

    /**
     * The variance that a point scored brings with it, in rounds where one
     * player wants a small swing and the other a large one.
     */
    double spread() {
        int fewDice = index(1, maxSides());
        int fewSides = index(maxDice, 2);
        return (squares[fewDice] + squares[fewSides])
                / (sizes[fewDice] + sizes[fewSides]);
    }

    /**
     * By pick: the starter's chance from the rounds that are not tied. A margin
     * that would make either player the winner is worth one half.
     */
    double[] decided(RoundStakes stakes) {
        double[] values = new double[ties.length];
        for (int pick = 0; pick < values.length; pick++) {
            values[pick] = (1 - ties[pick]) / 2;
        }
        int end = Math.min(chances.length, stakes.longerDistance());
        for (int margin = 1; margin < end; margin++) {
            add(values, stakes.after(margin) + stakes.after(-margin) - 1,
                    chances[margin]);
        }
        return values;
    }

    private static void add(double[] sum, double weight, double[] values) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * values[i];
        }
    }

    /** The starter's chance from a pick, given what a tie is worth. */
    double value(double[] decided, int pick, double tied) {
        return decided[pick] + ties[pick] * tied;
    }

    /**
     * The starter's chance from some dice, when the other picks the sides well.
     */
    double worst(double[] decided, int dice, double tied) {
        double worst = 1;
        for (int pick = index(dice, 2); pick <= index(dice, maxSides());
                pick++) {
            worst = Math.min(worst, value(decided, pick, tied));
        }
        return worst;
    }

    /** The starter's chance when both pick well. */
    double best(double[] decided, double tied) {
        double best = 0;
        for (int dice = 1; dice <= maxDice; dice++) {
            best = Math.max(best, worst(decided, dice, tied));
        }
        return best;
    }
}
