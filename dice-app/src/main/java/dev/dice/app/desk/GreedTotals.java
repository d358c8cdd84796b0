package dev.dice.app.desk;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Checks a bank of which only the total is known. */
final class GreedTotals {
    private GreedTotals() {
    }

    private static String bankName(GreedState state) {
        GreedRules rules = state.rules();
        int least = state.leastBank();
        if (least > rules.leastBank(state.hasOpened(state.seat()))) {
            return "Leaving the pit";
        }
        return least > rules.leastBank(true) ? "A first bank" : "A bank";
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
