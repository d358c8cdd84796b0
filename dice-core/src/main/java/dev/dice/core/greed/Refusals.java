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
            return new Refusal.IdleDice(idleDice(turn, keep));
        }
        RulesInForce rules = state.rules().inForce();
        if (!turn.allows(keep)) {
            return rules.keeps().refusal(turn, keep);
        }
        int seat = state.seat();
        return turn.pointsWith(keep) < state.leastBank()
                ? rules.refuseTotal(state.score(seat), state.hasOpened(seat),
                        turn.pointsWith(keep))
                : rules.barToBank(turn, keep).refuseBank();
    }

    /** The dice of a keep that its richest part leaves out. */
    private static Dice idleDice(Turn turn, Keep keep) {
        int scored =
                LegalKeeps.ANY_THAT_SCORE.best(turn, keep.bits(), false).bits();
        return Keep.ofBits(keep.bits() - scored).from(turn.roll());
    }
}
