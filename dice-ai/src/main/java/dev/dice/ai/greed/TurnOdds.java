package dev.dice.ai.greed;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.PossibleRolls;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.Optional;

/**
 * The odds of a single Greed turn played for the most points. The scores play
 * no part, so neither do the opening, a penalty, pits or the target. A roll
 * that wins the game counts as banking the points at stake. With loaded dice
 * they are the first seat's, and fewer dice are the last of its loadout.
 * Immutable.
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
    /** Rules with next to no busts have thresholds beyond this many steps. */
    private static final int MAX_ROWS = 1 << 17;

    private final double mean;
    private final int[] bankFrom;

    private TurnOdds(TurnModel model) {
        int dice = model.rules().dice();
        int least = model.leastBank(true);
        bankFrom = new int[dice + 1];
        // A throw that can bust is refused from some total on; widen the table
        // until each such total lies well inside it.
        int rows = least + model.recurrence().maxGain();
        int step = model.rules().pointStep();
        TurnTable table;
        int highest;
        do {
            rows *= 2;
            table = new TurnTable(model, new PointStakes(least), 0, rows);
            highest = 0;
            for (int left = 1; left <= dice; left++) {
                int node = left - 1;
                if ((left == dice
                        && !model.recurrence().isReached(2 * node + 1))
                        || model.graph().node(node).bustChance() == 0) {
                    continue;
                }
                int total = rows;
                while (total > 1 && table.bank(total - 1, left)
                        >= table.roll(total - 1, node)) {
                    total--;
                }
                bankFrom[left] = total == rows ? 0 : total * step;
                highest = Math.max(highest, total);
            }
        } while (2 * highest > rows && rows < MAX_ROWS);
        mean = table.roll(0, 0) * step;
    }

    /** Solves the turn for a rule set. */
    public static TurnOdds of(GreedRules rules) {
        return new TurnOdds(new TurnModel(rules));
    }

    /** Returns the chance that a roll of some dice holds no combination. */
    public static double bustChance(GreedRules rules, int dice) {
        return chanceOf(rules.laterTurn(0, dice),
                roll -> !rules.scoring().wins(roll)
                        && rules.scoring().best(roll).points() == 0);
    }

    /**
     * Returns the chance that the roll now due is a bust under all the rules
     * in force, such as {@code first-throw}.
     */
    public static double bustChance(GreedState state) {
        GreedState due = state.phase() == Phase.OVER ? state.rules().start(2)
                : state.phase() == Phase.MOVE ? beforeRoll(state) : state;
        return chanceOf(due.turn(), roll -> due.isBust(roll));
    }

    private static GreedState beforeRoll(GreedState state) {
        Turn turn = state.turn();
        int[] places = new int[turn.dice()];
        for (int i = 0; i < places.length; i++) {
            places[i] = turn.placeInLoadout(i);
        }
        return state.withTurn(turn.points(), turn.dice())
                .withDiceInHand(places).withGroup(turn.group());
    }

    /** A test of a roll. */
    private interface RollTest {
        boolean passes(Dice roll);
    }

    private static double chanceOf(Turn turn, RollTest test) {
        PossibleRolls rolls = PossibleRolls.of(turn);
        double passing = 0;
        double all = 0;
        for (int i = 0; i < rolls.size(); i++) {
            double weight = rolls.weight(i);
            all += weight;
            passing += test.passes(rolls.dice(i)) ? weight : 0;
        }
        return passing / all;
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
