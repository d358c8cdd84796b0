package dev.dice.ai.greed.model;

import dev.dice.core.greed.GreedState;
import java.util.List;

/**
 * The stakes of a player's last turn: a total wins if it leads and none of the
 * turns still to come beats it. That is exact for one such turn, unless it can
 * lose points, or take over a bank that does not lead.
 */
public final class LastTurnStakes implements Stakes {
    private final int score;
    private final int least;
    private final int most;
    private final int toLead;
    private final double bust;

    /** Whether the next player may take a bank over. */
    private final boolean offers;

    private final List<Challenger> challengers;

    /**
     * Takes a state whose player has no later turn, or will have none after
     * reaching the target.
     */
    public LastTurnStakes(TurnModel model, GreedState state) {
        score = model.units(state.score(state.seat()));
        least = model.units(state.leastBank());
        most = state.mostTotal() / model.rules().pointStep();
        int line = model.units(state.bestOpponentScore()) + 1;
        toLead = (state.isFinalRound() ? line : Math.max(line, model.target()))
                - score;
        int step = model.rules().pointStep();
        GreedState banked =
                state.afterBank(Math.max(1, Math.min(most, toLead)) * step, 1);
        offers = banked.offer().isPresent();
        challengers = Challenger.from(model, banked);
        // Under fixed rounds, a last turn may start in the lead.
        boolean leads = state.isFinalRound()
                && Challenger.winnerIfAllBust(state) == state.seat();
        bust = leads ? holds(
                model.units(state.afterBust().score(state.seat())), 0, 0) : 0;
    }

    private double holds(int total, int offered, int dice) {
        double chance = 1;
        for (int i = 0; i < challengers.size(); i++) {
            chance *= challengers.get(i).fails(total, i == 0 ? offered : 0,
                    dice);
        }
        return chance;
    }

    @Override
    public double afterBust() {
        return bust;
    }

    @Override
    public double afterBank(int total, int diceLeft) {
        return total < toLead ? 0
                : holds(score + total, offers ? total : 0, diceLeft);
    }

    @Override
    public double afterWin(int total) {
        return 1;
    }

    @Override
    public int leastBank() {
        return least;
    }

    @Override
    public int mostTotal() {
        return most;
    }

    @Override
    public int toTarget() {
        return toLead;
    }
}
