package dev.dice.app.desk;

import dev.dice.core.English;
import dev.dice.core.Refusal;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a bank of which only the total is known. */
final class GreedTotals {
    private GreedTotals() {
    }

    /**
     * Returns the numbers of dice that a bank of some total can leave, and
     * refuses a total that cannot be banked.
     */
    static List<Integer> diceLeft(GreedState state, int total) {
        if (total == 0) {
            throw new IllegalArgumentException(
                    "A turn that banks nothing is a bust.");
        } else if (total <= state.turn().points()) {
            throw new IllegalArgumentException("Enter the whole turn, with the "
                    + Text.number(state.turn().points())
                    + " at stake and more.");
        }
        Optional<Refusal> refusal = state.whyNotBank(total);
        if (refusal.isPresent()) {
            throw new IllegalArgumentException(English.of(refusal.get()));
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
