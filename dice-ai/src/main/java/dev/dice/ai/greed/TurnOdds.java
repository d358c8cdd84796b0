package dev.dice.ai.greed;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.Optional;

/**
 * The odds of a single Greed turn played for the most points. The opening, the
 * bust penalty and the target play no part. Immutable.
 *
 * <pre>{@code
 * GreedRules rules = Preset.FARKLE.rules();
 * TurnOdds odds = TurnOdds.of(rules);
 * System.out.println("An average turn scores " + odds.mean());
 * System.out.println("With three dice left, bank from "
 *         + odds.bankFrom(3).orElseThrow());
 * System.out.println("They bust: " + TurnOdds.bustChance(rules, 3));
 * }</pre>
 */
public final class TurnOdds {
    private final double mean;
    private final int[] bankFrom;

    private TurnOdds(TurnModel model) {
        int dice = model.rules().dice();
        int least = model.leastBank(true);
        bankFrom = new int[dice + 1];
        // A throw that can bust is refused from some total on; widen the table
        // until each such total lies well inside it.
        int rows = least + model.maxGain();
        TurnTable table;
        int highest;
        do {
            rows *= 2;
            table = new TurnTable(model, new PointStakes(least), 0, rows);
            highest = 0;
            for (int left = 1; left <= dice; left++) {
                if (left == dice && (model.isForced()
                        || model.laterThrow(dice).bustChance() == 0)) {
                    continue;
                }
                int total = rows;
                while (total > 1 && table.bank(total - 1)
                        >= table.roll(total - 1, left)) {
                    total--;
                }
                bankFrom[left] = total * TurnModel.UNIT;
                highest = Math.max(highest, total);
            }
        } while (2 * highest > rows);
        mean = table.roll(0, dice) * TurnModel.UNIT;
    }

    /** Solves the turn for a rule set. */
    public static TurnOdds of(GreedRules rules) {
        return new TurnOdds(new TurnModel(rules));
    }

    /** Returns the chance that a roll of some dice holds no combination. */
    public static double bustChance(GreedRules rules, int dice) {
        return chanceBelow(rules, dice, 1);
    }

    /**
     * Returns the chance that the roll now due is a bust, which on a turn's
     * first roll includes falling short of {@code first-throw}.
     */
    public static double bustChance(GreedState state) {
        return chanceBelow(state.rules(), state.diceToRoll(), Math.max(1,
                state.isBetweenTurns() ? state.rules().firstThrow() : 0));
    }

    private static double chanceBelow(GreedRules rules, int dice, int points) {
        int below = 0;
        int all = 0;
        for (DistinctRoll roll : DistinctRoll.all(dice)) {
            all += roll.ways();
            if (rules.scoring().best(roll.dice()).points() < points) {
                below += roll.ways();
            }
        }
        return (double) below / all;
    }

    /** Returns the best average score of a turn. */
    public double mean() {
        return mean;
    }

    /**
     * Returns the turn total from which banking beats rolling some dice, or
     * nothing if it never does or may not.
     */
    public Optional<Integer> bankFrom(int diceLeft) {
        if (diceLeft < 1 || diceLeft >= bankFrom.length) {
            throw new IllegalArgumentException(
                    "These rules never roll " + Text.dice(diceLeft) + ".");
        }
        return bankFrom[diceLeft] == 0 ? Optional.empty()
                : Optional.of(bankFrom[diceLeft]);
    }
}
