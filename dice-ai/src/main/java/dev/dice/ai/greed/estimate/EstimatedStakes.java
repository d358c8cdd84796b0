package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedState;

/**
 * The stakes of a turn in any game. Reaching the target, and a last turn, are
 * worked out from the turns that opponents have left; anything short of that is
 * estimated as a {@link RaceEstimate}.
 */
public final class EstimatedStakes implements Stakes {
    private final TurnModel model;
    private final GreedState state;
    private final int score;
    private final RaceEstimate.Opponents field;
    private final double bust;
    private final int toFinishLine;

    /** The race is not used, and may be null, in the final round. */
    public EstimatedStakes(TurnModel model, GreedState state,
            RaceEstimate race) {
        this.model = model;
        this.state = state;
        score = TurnModel.units(state.score(state.seat()));
        if (state.isFinalRound()) {
            field = null;
            bust = 0;
            toFinishLine = 0;
            return;
        }
        double[] opponents = new double[state.players() - 1];
        for (int i = 0; i < opponents.length; i++) {
            opponents[i] =
                    race.distance(state, opponent(i), state.busts(opponent(i)));
        }
        double afterBust = race.distance(state, state.seat(),
                state.busts(state.seat()) + 1);
        toFinishLine = race.finishLine() - score;
        field = race.against(opponents, toFinishLine);
        bust = field.chance(afterBust);
    }

    private int opponent(int index) {
        return (state.seat() + 1 + index) % state.players();
    }

    @Override
    public double afterBust() {
        return bust;
    }

    @Override
    public double afterBank(int units) {
        if (units < toTarget()) {
            return field == null ? 0 : field.chance(toFinishLine - units);
        }
        double chance = 1;
        // Those who sit before the first to reach the target have a turn left.
        for (int i = 0;
                state.rules().ending() == Ending.FINAL_ROUND
                        && i < state.players() - 1
                        && state.score(opponent(i)) < state.rules().target();
                i++) {
            chance *= model.holds(score + units,
                    TurnModel.units(state.score(opponent(i))),
                    state.hasOpened(opponent(i)));
        }
        return chance;
    }

    @Override
    public int leastBank() {
        return TurnModel.units(state.leastBank());
    }

    @Override
    public int toTarget() {
        return Math.max(model.target(),
                TurnModel.units(state.bestOpponentScore()) + 1) - score;
    }
}
