package dev.dice.ai.greed.card;

import dev.dice.ai.greed.strategy.Endgame;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Takeover;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;

/** Does what a {@link StrategyCard} says, step by step, and no more. */
public final class CardPlayer
        implements TakeoverStrategy<GreedState, GreedMove> {
    /** What the player is called wherever one is named. */
    public static final String ID = "card";

    private final StrategyCard card;

    /** Takes the card. */
    public CardPlayer(StrategyCard card) {
        this.card = card;
    }

    @Override
    public GreedMove choose(GreedState state, Chance unused) {
        RulesCheck.check(card.rules(), state);
        GreedMove win = Endgame.winningBank(state);
        if (win != null) {
            return win;
        }
        StrategyCard.Line line = card.lines().get(card.lineFor(state));
        Keep keep = keep(state.turn());
        Keep bank = state.bestBank().orElse(null);
        return bank != null && banks(state, line, keep, bank) ? bank.andBank()
                : keep.andRoll();
    }

    /** Returns the keep to roll on with, from a turn's roll. */
    public Keep keep(Turn turn) {
        Keep best = turn.bestKeep();
        for (Keep keep : turn.legalKeeps()) {
            int more = rating(turn, keep) - rating(turn, best);
            int richer = turn.worth(keep) - turn.worth(best);
            if (isBetter(more, richer,
                    turn.diceAfter(keep) - turn.diceAfter(best))) {
                best = keep;
            }
        }
        return best;
    }

    /** Takes by how much one keep exceeds another, in each respect. */
    static boolean isBetter(int rating, int points, int diceLeft) {
        return (rating != 0 ? rating : points != 0 ? points : diceLeft) > 0;
    }

    private int rating(Turn turn, Keep keep) {
        return turn.worth(keep)
                + (leavesGroup(turn, keep) ? card.groupBonus()
                        : card.keepBonus()).get(turn.diceAfter(keep) - 1);
    }

    private boolean leavesGroup(Turn turn, Keep keep) {
        return !card.groupBonus().isEmpty()
                && turn.after(keep).group().size() > 0;
    }

    private boolean banks(GreedState state, StrategyCard.Line line, Keep keep,
            Keep bank) {
        Turn turn = state.turn();
        int byDice = turn.diceAfter(keep) - 1;
        int score = state.score(state.seat()) + turn.pointsWith(bank);
        boolean finishing = state.isFinalRound() || (card.rules().rounds() == 0
                && score >= card.rules().target());
        if (finishing && state.players() > 1) {
            return !card.finishingLead().isEmpty()
                    && score - state.bestOpponentScore()
                            >= card.finishingLead().get(byDice);
        }
        int extra = turn.worth(bank) - turn.worth(keep);
        int count = turn.pointsWith(keep) + StrategyCard.EXTRA_WEIGHT * extra;
        return count >= line.bankAt().get(byDice)
                && (!leavesGroup(turn, keep)
                || count >= card.groupBankAt().get(byDice));
    }

    @Override
    public boolean takesOver(GreedState state, Chance unused) {
        RulesCheck.check(card.rules(), state);
        Takeover offer = state.offer().orElse(null);
        return offer != null && offer.points() < state.mostTotal()
                && offer.points() >= card.takeOverAt().get(offer.dice() - 1);
    }
}
