package dev.dice.app.desk;

import dev.dice.app.greed.GreedParts;
import dev.dice.core.Dice;
import dev.dice.core.Refusal;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;

/**
 * Ends a turn of Greed whose dice nobody entered. It has the engine play a
 * stand-in last roll with the same result, so openings, penalties and endings
 * stay the engine's.
 */
final class StandInTurns {

    /** Enough points to be at stake with one die left, under any rules. */
    private static final int AMPLE_POINTS = 1_000_000;

    private StandInTurns() {
    }

    static GreedState bust(GreedState state) {
        GreedState lastDie = state.withTurn(AMPLE_POINTS, 1);
        return lastDie.roll(new GreedParts().readRoll(lastDie, "bust"));
    }

    /**
     * Banks a turn's whole total, or refuses one that the rules do not
     * allow.
     */
    static GreedState bank(GreedState state, int total) {
        int all = state.rules().dice();
        for (int dice = all - 1; dice <= all; dice++) {
            for (DistinctRoll last : DistinctRoll.all(dice)) {
                GreedState rolled = standIn(state, last.dice(), total);
                // The engine refuses a bank of hot dice for another reason than
                // its total.
                if (rolled != null && !(rolled.whyIllegal(bankAll(rolled))
                        .orElse(null) instanceof Refusal.AgainstRule bar
                        && bar.limit() == 0)) {
                    return rolled.play(bankAll(rolled));
                }
            }
        }
        throw new IllegalArgumentException(total == 0
                ? "A turn that banks nothing is a bust." : "No turn is worth "
                        + Text.number(total) + " under these rules.");
    }

    private static GreedMove bankAll(GreedState rolled) {
        return rolled.turn().bestKeep().andBank();
    }

    /**
     * Returns a turn that a roll's best keep brings to a total, or null if
     * there can be none.
     */
    private static GreedState standIn(GreedState state, Dice roll, int total) {
        int worth = state.rules().scoring().best(roll).points();
        if (worth == 0 || worth > total) {
            return null;
        }
        try {
            GreedState before = state.withTurn(total - worth, roll.size());
            return before.isBust(roll) ? null : before.roll(roll);
        } catch (IllegalArgumentException impossible) {
            return null;
        }
    }
}
