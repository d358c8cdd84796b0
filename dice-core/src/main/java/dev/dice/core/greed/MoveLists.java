package dev.dice.core.greed;

import java.util.ArrayList;
import java.util.List;

/** Lists the moves that a roll allows. */
final class MoveLists {
    private MoveLists() {
    }

    static List<GreedMove> legal(Turn turn, int leastBank) {
        List<GreedMove> moves = new ArrayList<>();
        if (turn.hasRoll()) {
            for (Keep keep : turn.legalKeeps()) {
                moves.add(keep.andRoll());
                if (turn.pointsWith(keep) >= leastBank
                        && turn.isBankable(keep)) {
                    moves.add(keep.andBank());
                }
            }
        }
        return moves;
    }

    /**
     * Drops the moves that only take like dice from other places in the roll.
     * Of moves that are the same, the best keep stays, or else the first.
     */
    static List<GreedMove> distinct(Turn turn, List<GreedMove> moves) {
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
