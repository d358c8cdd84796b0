package dev.dice.ai.greed.card;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.List;

/**
 * Every number on a strategy card. The page prints these and
 * {@link CardPlayer} reads nothing else, so the two cannot differ. Totals are
 * in points, and a list by dice starts at one die left to roll.
 *
 * @param rules what the card is for
 * @param bands the rows and columns of its map
 * @param map by row and column: the line to play a turn by
 * @param lines from the safest to the boldest
 * @param keepBonus by dice: what leaving them adds to a keep's points, when
 * keeps are compared
 * @param groupBonus the same in its place, when the keep leaves a group that
 * later dice extend; empty if none ever does
 * @param groupBankAt by dice: the least total to bank whatever the line, when
 * the keep leaves such a group
 * @param finishingLead by dice: the least lead to bank on, for a bank that is
 * the player's last and can be answered; empty if there is no such bank
 * @param takeOverAt by dice: the least total to take over; empty if none is
 * ever offered
 */
public record StrategyCard(GreedRules rules, MapBands bands,
        List<List<Integer>> map, List<Line> lines, List<Integer> keepBonus,
        List<Integer> groupBonus, List<Integer> groupBankAt,
        List<Integer> finishingLead, List<Integer> takeOverAt) {
    /** Stands for a total that no turn reaches. */
    public static final int NEVER = Integer.MAX_VALUE / 2;

    /**
     * What a bank would take beyond the keep to roll on with counts this many
     * times towards a line's total: rolling on gives it up for certain, and
     * only risks the rest.
     */
    public static final int EXTRA_WEIGHT = 4;

    /**
     * One way to play a turn.
     *
     * @param bankAt by dice: the least total to bank
     * @param instead for each {@link BankPressure} that the rules know: the
     *     line to
     * use in place of this one
     */
    public record Line(List<Integer> bankAt, List<Integer> instead) {
    }

    /**
     * Makes the card for some rules, which takes about a second. The same rules
     * always give the same card.
     *
     * @throws IllegalArgumentException naming the cause, if they can have none
     */
    public static StrategyCard of(GreedRules rules) {
        return new CardFitter(rules).card();
    }

    /** Refuses what {@link #of} would, in far less time. */
    public static void check(GreedRules rules) {
        CardFitter.modelOf(rules);
    }

    /** Returns the line of one who plays alone: that of a level start. */
    public int soloLine() {
        return map.get(bands.row(rules.start(2))).get(0);
    }

    /** Returns the line to use in place of one, under one of the pressures. */
    public int instead(Line line, BankPressure pressure) {
        return line.instead().get(BankPressure.under(rules).indexOf(pressure));
    }

    /** Returns the line for the turn under way. */
    int lineFor(GreedState state) {
        int line = state.players() == 1 ? soloLine()
                : map.get(bands.row(state)).get(bands.column(state));
        int pressure = BankPressure.indexOf(state);
        return pressure < 0 ? line : lines.get(line).instead().get(pressure);
    }
}
