package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;

/** Finds the reason for a move that the state has refused. */
final class Refusals {
    private Refusals() {
    }

    static Refusal of(GreedState state, GreedMove move) {
        if (state.phase() != Phase.MOVE) {
            return new Refusal.NotDue(state.phase());
        }
        Turn turn = state.turn();
        Keep keep = move.keep();
        int worth = turn.worth(keep);
        if (keep.size() == 0) {
            return new Refusal.NothingKept();
        }
        if (keep.bits() >> turn.dice() != 0) {
            return new Refusal.NoSuchDie(turn.dice());
        }
        if (worth == 0) {
            return new Refusal.IdleDice(
                    idleDice(state.rules().scoring(), keep.from(turn.roll())));
        }
        if (!turn.allows(worth)) {
            return new Refusal.FirstKeepTooSmall(turn.firstThrow(), worth);
        }
        if (turn.plus(worth) < state.leastBank()) {
            return new Refusal.BankTooSmall(state.leastBank(), turn.plus(worth),
                    state.leastBank() > state.rules().leastBank(true));
        }
        return new Refusal.HotDiceMustRoll();
    }

    private static Dice idleDice(Scoring scoring, Dice kept) {
        int scored = DiceSets.positions(scoring.bestPart(DiceSets.of(kept)),
                kept.packed());
        return Keep.ofBits(~scored & ((1 << kept.size()) - 1)).from(kept);
    }
}
