package dev.dice.app.ranking;

import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;

/**
 * The words that {@code advise} and the advice desk share: for the answers to
 * an offer, and for playing alone.
 */
public final class GreedWords {
    private GreedWords() {
    }

    /**
     * Writes an answer to the offer in a state, with the roll that follows
     * it.
     */
    public static String answer(GreedState state, boolean takesOver) {
        Takeover offer = state.offer().orElseThrow();
        return takesOver
                ? "take over " + Text.number(offer.points()) + " and roll "
                        + Text.dice(offer.dice())
                : "start afresh with " + Text.dice(state.rules().dice());
    }

    /** Writes what a turn comes to, which is sure only if it is banked. */
    public static String points(double points, boolean banked) {
        return Text.number(Math.round(points))
                + (banked ? " points" : " points on average");
    }
}
