package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.text.Text;
import dev.dice.core.turnorder.TurnOrder;

/** Finds the words for a move that the state has refused. */
final class Refusals {
    private Refusals() {
    }

    static String explain(GreedState state, GreedMove move) {
        if (state.phase() != Phase.MOVE) {
            return TurnOrder.notDue(state.phase());
        }
        Turn turn = state.turn();
        Keep keep = move.keep();
        int worth = turn.worth(keep);
        if (keep.size() == 0) {
            return "Keep at least one scoring die.";
        }
        if (keep.bits() >> turn.dice() != 0) {
            return "The roll has only " + Text.dice(turn.dice()) + ".";
        }
        if (worth == 0) {
            Dice idle =
                    idleDice(state.rules().scoring(), keep.from(turn.roll()));
            return "Every kept die must score, and " + idle
                    + (idle.size() == 1 ? " does not." : " do not.");
        }
        if (!turn.allows(worth)) {
            return "The first keep of a turn must be worth "
                    + Text.number(state.rules().firstThrow()) + ", not "
                    + Text.number(worth) + ".";
        }
        int missing = state.leastBank() - turn.plus(worth);
        if (missing > 0) {
            boolean opening = state.leastBank() > state.rules().leastBank(true);
            return (opening ? "A first bank takes " : "A bank takes ")
                    + Text.number(state.leastBank()) + " points: "
                    + Text.number(missing) + " more needed.";
        }
        return "Hot dice must be rolled again.";
    }

    private static Dice idleDice(Scoring scoring, Dice kept) {
        int scored = DiceSets.positions(scoring.bestPart(DiceSets.of(kept)),
                kept.packed());
        return Keep.ofBits(~scored & ((1 << kept.size()) - 1)).from(kept);
    }
}
