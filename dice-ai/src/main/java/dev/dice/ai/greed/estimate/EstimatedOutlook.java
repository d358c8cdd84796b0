package dev.dice.ai.greed.estimate;

import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.model.LastTurnStakes;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.Outlook;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnValues;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedState;

/**
 * Estimates any game, from games of two and three solved on a grid. Reaching
 * the target, and a last turn, are worked out from the turns that the others
 * have left.
 */
public final class EstimatedOutlook implements Outlook {
    /**
     * A seat's busts in a row and whether it has opened take this many
     * codes.
     */
    private static final int STANDING_CODES = 8;

    /** Endings less likely than this do not sway how the others stand. */
    private static final double RARE = 1e-7;

    /** Most banks leave this many dice. */
    private static final int USUAL_DICE_LEFT = 2;

    private final TurnModel model;
    private final EstimateTables tables;

    private EstimatedOutlook(TurnModel model, EstimateTables tables) {
        this.model = model;
        this.tables = tables;
    }

    /** Returns the best estimate. It builds nothing until it is needed. */
    public static EstimatedOutlook full(TurnModel model) {
        return new EstimatedOutlook(model, new FullTables(model));
    }

    /** Returns a cruder one, which a phone can afford. */
    public static EstimatedOutlook forPhone(TurnModel model) {
        return new EstimatedOutlook(model, new PhoneTables(model.rules()));
    }

    /** Builds now what the first decision would. */
    public void prepare(BuildProgress progress) {
        tables.prepare(progress);
    }

    /** Returns the chance of the player who has just had a turn. */
    private double chanceAfterTurn(GreedState after) {
        return tables.chances(after)[after.players() - 1];
    }

    @Override
    public Stakes stakes(GreedState state) {
        if (state.isFinalRound()) {
            return new LastTurnStakes(model, state);
        }
        prepare(percent -> {
        });
        int step = model.rules().pointStep();
        Stakes atTarget = model.rules().rounds() > 0 ? null
                : new LastTurnStakes(model, state);
        int toTarget = atTarget == null ? 0 : atTarget.toTarget();
        EstimatedStakes.Banks estimated = (total, diceLeft) -> chanceAfterTurn(
                state.afterBank(Math.max(1, total) * step, diceLeft));
        EstimatedStakes.Banks banks = model.lookahead() == Lookahead.FULL
                ? estimated : new SparseBanks(estimated,
                        atTarget == null ? Integer.MAX_VALUE : toTarget);
        return new EstimatedStakes(chanceAfterTurn(state.afterBust()),
                model.units(state.leastBank()), state.mostTotal() / step,
                toTarget,
                (total, diceLeft) -> atTarget != null && total >= toTarget
                        ? atTarget.afterBank(total, diceLeft)
                        : banks.worth(total, diceLeft));
    }

    @Override
    public int[] position(GreedState state) {
        int players = state.players();
        int[] position =
                new int[model.rules().roundOrderMatters() ? players + 1
                        : players];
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
     * Returns every seat's chance when a roll is due, by the ways in which the
     * turn may end. Winning rolls are left out.
     */
    public double[] chancesAfter(GreedState state) {
        TurnModel own = model.ofSeat(state.seat());
        int atStake = model.units(state.turn().points());
        double[] endings =
                new TurnValues(own, stakes(state), atStake, atStake + 1)
                        .endings(atStake, own.graph().nodeOf(state.turn()),
                                RARE);
        double[] chances = new double[state.players()];
        for (int gain = 0; gain < endings.length; gain++) {
            if (endings[gain] > 0) {
                double[] after = chancesBetweenTurns(gain == 0
                        ? state.afterBust()
                        : state.afterBank(
                                (atStake + gain) * model.rules().pointStep(),
                                Math.min(USUAL_DICE_LEFT,
                                        model.rules().dice())));
                for (int seat = 0; seat < chances.length; seat++) {
                    chances[seat] += endings[gain] * after[seat];
                }
            }
        }
        return chances;
    }

    private double[] chancesBetweenTurns(GreedState state) {
        if (state.phase() == Phase.OVER || state.isFinalRound()) {
            return LastRound.chances(model, state);
        }
        double[] fromMover = tables.chances(state);
        double[] chances = new double[fromMover.length];
        for (int i = 0; i < chances.length; i++) {
            chances[(state.seat() + i) % chances.length] = fromMover[i];
        }
        return chances;
    }
}
