package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.Refusal;

/** Finds the reason why a move, or a turn's total, is refused. */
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

    /** Returns why no turn can bank a total now, or null if one can. */
    static Refusal ofTotal(Standings standings, int total) {
        if (standings.isOver()) {
            return new Refusal.NotDue(Phase.OVER);
        }
        GreedRules rules = standings.rules();
        int seat = standings.seat();
        int score = standings.score(seat);
        if (total <= 0 || total % rules.pointStep() != 0) {
            return new Refusal.NoSuchTotal(total, rules.pointStep());
        } else if (total > rules.mostTotal(score)) {
            return rules.inForce().refuseExcess(score, total);
        } else if (total < standings.leastBank()) {
            return rules.inForce().refuseTotal(score, standings.hasOpened(seat),
                    total);
        }
        int cheapest = Integer.MAX_VALUE;
        for (Combination combination : rules.scoring().combinations()) {
            cheapest = Math.min(cheapest, combination.points());
        }
        if (total < rules.firstThrow()) {
            return FirstThrowRule.tooFew(rules.firstThrow(), total);
        }
        return total < cheapest
                ? new Refusal.NoSuchTotal(total, rules.pointStep()) : null;
    }

    /** The dice of a keep that its richest part leaves out. */
    private static Dice idleDice(Turn turn, Keep keep) {
        int scored =
                LegalKeeps.ANY_THAT_SCORE.best(turn, keep.bits(), false).bits();
        return Keep.ofBits(keep.bits() - scored).from(turn.roll());
    }
}
