package dev.dice.app.desk;

import dev.dice.app.greed.GreedParts;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What a turn of Greed must come to, and banks of which only the total is
 * known.
 */
final class GreedTotals {
    private GreedTotals() {
    }

    /** Says what the turn must reach, and what a bust would cost. */
    static String goal(GreedState state) {
        GreedRules rules = state.rules();
        List<String> told = new ArrayList<>();
        if (state.isFinalRound()) {
            told.add(GreedParts.lastTurn(state));
        } else if (rules.rounds() > 0) {
            told.add("Round " + state.round() + " of " + rules.rounds() + ".");
        }
        if (!state.isFinalRound()
                && state.leastBank() > rules.leastBank(true)) {
            told.add(bankName(state) + " takes "
                    + Text.number(state.leastBank()) + ".");
        }
        if (state.mostTotal() == rules.target() - state.score(state.seat())) {
            told.add("Exactly " + Text.number(state.mostTotal()) + " wins.");
        }
        if (state.turn().group().size() > 0) {
            told.add("Dice may add to " + state.turn().group() + ".");
        }
        if (costOfBust(state) > 0) {
            told.add("A bust costs " + Text.number(costOfBust(state)) + ".");
        }
        return Text.join(" ", told);
    }

    private static String bankName(GreedState state) {
        GreedRules rules = state.rules();
        return state.leastBank()
                > rules.leastBank(state.hasOpened(state.seat()))
                        ? "Leaving the pit"
                        : state.leastBank() > rules.leastBank(true)
                                ? "A first bank" : "A bank";
    }

    static int costOfBust(GreedState state) {
        return state.score(state.seat())
                - state.afterBust().score(state.seat());
    }

    /**
     * Returns the numbers of dice that a bank of some total can leave, and
     * refuses a total that cannot be banked.
     */
    static List<Integer> diceLeft(GreedState state, int total) {
        if (total == 0) {
            throw new IllegalArgumentException(
                    "A turn that banks nothing is a bust.");
        } else if (total > state.mostTotal()) {
            throw new IllegalArgumentException(
                    "That passes the target, which is a bust.");
        } else if (total <= state.turn().points()) {
            throw new IllegalArgumentException("Enter the whole turn, with the "
                    + Text.number(state.turn().points())
                    + " at stake and more.");
        }
        List<Integer> left = new ArrayList<>();
        for (int dice = 1; dice <= state.rules().dice(); dice++) {
            if (isPossible(state, total, dice)) {
                left.add(dice);
            }
        }
        if (left.isEmpty()) {
            throw new IllegalArgumentException("No turn is worth "
                    + Text.number(total) + " under these rules.");
        } else if (total < state.leastBank()) {
            throw new IllegalArgumentException(bankName(state) + " takes "
                    + Text.number(state.leastBank()) + " points: "
                    + Text.number(state.leastBank() - total) + " more needed.");
        }
        return left;
    }

    private static boolean isPossible(GreedState state, int total, int dice) {
        try {
            state.withTurn(total, dice);
            return true;
        } catch (IllegalArgumentException impossible) {
            return false;
        }
    }
}
