package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.LastTurnStakes;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.greed.GreedState;

/** The stakes of a turn that is not a last one. */
final class EstimatedStakes implements Stakes {
    private final TurnModel model;
    private final GreedState state;
    private final RaceEstimate race;
    private final RaceEstimate.Opponents field;

    /** Null under fixed rounds. */
    private final Stakes atTarget;
    private final int toFinishLine;
    private final double bust;

    EstimatedStakes(TurnModel model, GreedState state, RaceEstimate race) {
        this.model = model;
        this.state = state;
        this.race = race;
        toFinishLine =
                race.finishLine() - model.units(state.score(state.seat()));
        if (model.rules().rounds() > 0) {
            field = null;
            atTarget = null;
            bust = afterRounds(state.afterBust().score(state.seat())
                    - state.score(state.seat()));
            return;
        }
        double[] opponents = new double[state.players() - 1];
        for (int i = 0; i < opponents.length; i++) {
            int seat = (state.seat() + 1 + i) % state.players();
            opponents[i] = race.distance(state, seat, state.busts(seat));
        }
        field = race.against(opponents, toFinishLine);
        atTarget = new LastTurnStakes(model, state);
        bust = field.chance(race.distance(state.afterBust(), state.seat(),
                state.afterBust().busts(state.seat())));
    }

    private double afterRounds(int gained) {
        int turns = model.rules().rounds() - state.round();
        double odds = 0;
        for (int seat = 0; seat < state.players(); seat++) {
            int more =
                    state.placeInRound(seat) > state.placeInRound(state.seat())
                            ? 1 : 0;
            odds += seat
                    == state.seat()
                            ? 0
                            : race.oddsAgainst(
                                    model.units(state.score(state.seat())
                                            + gained - state.score(seat)),
                                    turns, turns + more);
        }
        return 1 / (1 + odds);
    }

    @Override
    public double afterBust() {
        return bust;
    }

    @Override
    public double afterBank(int total, int diceLeft) {
        if (atTarget == null) {
            return afterRounds(total * model.rules().pointStep());
        }
        return total < atTarget.toTarget() ? field.chance(toFinishLine - total)
                : atTarget.afterBank(total, diceLeft);
    }

    @Override
    public double afterWin(int total) {
        return 1;
    }

    @Override
    public int leastBank() {
        return atTarget == null ? model.units(state.leastBank())
                : atTarget.leastBank();
    }

    @Override
    public int mostTotal() {
        return state.mostTotal() / model.rules().pointStep();
    }

    @Override
    public int toTarget() {
        return atTarget == null ? 0 : atTarget.toTarget();
    }
}
