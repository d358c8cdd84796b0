package dev.dice.app.pad;

import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;

/** Finds the bank that the next player on a pad may take over. */
final class PadOffer {
    /** A pad is not told how many dice a bank leaves. Most leave two. */
    private static final int USUAL_DICE_LEFT = 2;

    private PadOffer() {
    }

    /**
     * Returns a pad's position with that bank on offer, if the rules say so.
     */
    static GreedState withOffer(Pad pad, GreedState position) {
        if (!pad.rules().offersTakeovers()) {
            return position;
        }
        Pad turn = pad;
        // An offer outlasts the coming and going of others.
        while (turn.last() != null && !turn.last().isTurn()
                && turn.previous().due() == pad.due()) {
            turn = turn.previous();
        }
        int total = turn.last() == null ? 0 : turn.last().total();
        for (int dice = USUAL_DICE_LEFT;
                total > 0 && dice <= pad.rules().dice(); dice++) {
            try {
                return position.withOffer(new Takeover(total, dice));
            } catch (IllegalArgumentException noSuchOffer) {
                // A small total must have left more dice.
            }
        }
        return position;
    }
}
