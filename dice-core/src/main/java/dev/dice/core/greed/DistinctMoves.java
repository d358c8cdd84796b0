package dev.dice.core.greed;

import java.util.ArrayList;
import java.util.List;

/** Drops the moves that only take like dice from other places in the roll. */
final class DistinctMoves {
    private DistinctMoves() {
    }

    /** Of moves that are the same, the best keep stays, or else the first. */
    static List<GreedMove> of(Turn turn, List<GreedMove> moves) {
        List<GreedMove> distinct = new ArrayList<>();
        for (GreedMove move : moves) {
            int at = 0;
            while (at < distinct.size()
                    && !areSame(turn, move, distinct.get(at))) {
                at++;
            }
            if (at == distinct.size()) {
                distinct.add(move);
            } else if (move.keep().equals(turn.bestKeep())) {
                distinct.set(at, move);
            }
        }
        return distinct;
    }

    private static boolean areSame(Turn turn, GreedMove one, GreedMove other) {
        return one.then() == other.then()
                && turn.setOf(one.keep()) == turn.setOf(other.keep())
                && one.keep().size() == other.keep().size()
                && (one.banks() || turn.handAfter(one.keep())
                        == turn.handAfter(other.keep()));
    }
}
