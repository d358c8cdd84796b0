package dev.dice.ai.greed.model;

import dev.dice.core.Phase;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;

/**
 * A player who has one last turn in which to beat a total, and tries only for
 * that. Totals are in units.
 *
 * @param model the turn with that player's dice
 */
public record Challenger(TurnModel model, int score, int leastBank) {
    /** Lists those still to play, in order, from the start of a last turn. */
    public static List<Challenger> from(TurnModel model, GreedState state) {
        List<Challenger> all = new ArrayList<>();
        for (GreedState next = state; next.phase() != Phase.OVER;
                next = next.afterBust()) {
            all.add(new Challenger(model.ofSeat(next.seat()),
                    model.units(next.score(next.seat())),
                    model.units(next.leastBank())));
        }
        return all;
    }

    /** Returns the seat that wins if all of those bust. */
    public static int winnerIfAllBust(GreedState state) {
        GreedState next = state;
        while (next.phase() != Phase.OVER) {
            next = next.afterBust();
        }
        return next.winner();
    }

    /** Returns the least bank that beats a total. */
    public int needs(int total) {
        return Math.max(total - score + 1, leastBank);
    }

    /** Returns the chance of not beating a total. */
    public double fails(int total) {
        return 1 - model.reach(needs(total));
    }

    /**
     * Returns the same, where some units may be taken over with some dice; an
     * offer of 0 is none.
     */
    public double fails(int total, int offered, int dice) {
        return offered == 0 ? fails(total) : Math.min(fails(total),
                1 - model.reachWith(dice, needs(total) - offered));
    }
}
