package dev.dice.core.greed;

import java.util.ArrayList;
import java.util.List;

/** Drops the moves that only take like dice from other places in the roll. */
final class DistinctMoves {
    private DistinctMoves() {
    }

    /** Of moves that are the same, the first stays. */
    static List<GreedMove> of(Turn turn, List<GreedMove> moves) {
        List<GreedMove> distinct = new ArrayList<>();
        for (GreedMove move : moves) {
            boolean listed = false;
            for (int i = 0; i < distinct.size() && !listed; i++) {
                listed = areSame(turn, move, distinct.get(i));
            }
            if (!listed) {
                distinct.add(move);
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
