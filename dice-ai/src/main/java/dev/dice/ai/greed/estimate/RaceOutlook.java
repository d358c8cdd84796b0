package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.model.LastTurnStakes;
import dev.dice.ai.greed.model.Outlook;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnValues;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedState;

/**
 * Estimates any game. Reaching the target, and a last turn, are worked out
 * from the turns that the others have left; anything short of that is estimated
 * as a {@link RaceEstimate}.
 */
public final class RaceOutlook implements Outlook {
    /**
     * A seat's busts in a row and whether it has opened take this many
     * codes.
     */
    private static final int STANDING_CODES = 8;

    private final TurnModel model;
    private RaceEstimate race;

    /** Builds nothing until it is needed. */
    public RaceOutlook(TurnModel model) {
        this.model = model;
    }

    /** Builds now what the first decision would. */
    public synchronized RaceEstimate prepare(BuildProgress progress) {
        if (race == null) {
            race = new RaceEstimate(model, progress);
        }
        return race;
    }

    @Override
    public Stakes stakes(GreedState state) {
        return state.isFinalRound() ? new LastTurnStakes(model, state)
                : new EstimatedStakes(model, state, prepare(percent -> {
                }));
    }

    @Override
    public int[] position(GreedState state) {
        int players = state.players();
        int[] position =
                new int[model.rules().mindsRounds() ? players + 1 : players];
        for (int i = 0; i < players; i++) {
            int seat = (state.seat() + i) % players;
            position[i] = model.units(state.score(seat)) * STANDING_CODES
                    + state.busts(seat) * 2 + (state.hasOpened(seat) ? 1 : 0);
        }
        if (position.length > players) {
            boolean leads =
                    state.isFinalRound() && stakes(state).afterBust() > 0;
            position[players] =
                    (state.round() * players + state.placeInRound(state.seat()))
                            * 2 + (leads ? 1 : 0);
        }
        return position;
    }

    /**
     * The others share what is left as they would stand after a row of
     * busts.
     */
    @Override
    public double[] chances(GreedState state, double moverChance) {
        double[] chances = new double[state.players()];
        double left = 1;
        GreedState next = state.afterBust();
        while (next.phase() != Phase.OVER && next.seat() != state.seat()) {
            Stakes stakes = stakes(next);
            chances[next.seat()] =
                    Math.max(Double.MIN_VALUE, left * (stakes.afterBust()
                            + new TurnValues(model, stakes, 0, 1).start()));
            left -= next.isFinalRound() ? chances[next.seat()] : 0;
            next = next.afterBust();
        }
        if (next.phase() == Phase.OVER && next.winner() != state.seat()) {
            chances[next.winner()] += left;
        }
        double sum = 0;
        for (double chance : chances) {
            sum += chance;
        }
        for (int seat = 0; seat < chances.length; seat++) {
            chances[seat] = seat == state.seat() ? moverChance
                    : (1 - moverChance) * (sum == 0 ? 1.0 / (chances.length - 1)
                            : chances[seat] / sum);
        }
        return chances;
    }
}
