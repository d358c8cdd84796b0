package dev.dice.ai.greed.solution;

import dev.dice.ai.greed.model.Challenger;
import dev.dice.ai.greed.model.LastTurnStakes;
import dev.dice.ai.greed.model.Outlook;
import dev.dice.ai.greed.model.Stakes;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedState;

/**
 * A solved two-player game: the mover's winning chance at the start of a turn,
 * for every pair of players that a {@link PlayerIndex} numbers.
 */
public final class WinTable implements Outlook {
    /**
     * The tolerance of a table straight from the solver: above its error, and
     * far below 1e-7.
     */
    public static final double EXACT = 1e-9;

    private final TurnModel model;

    /** That of the second seat. */
    private final TurnModel second;
    private final PlayerIndex players;
    private final double[][] chances;
    private final double tolerance;

    /**
     * Wraps a table, indexed by the mover and then the other. Moves closer
     * than the tolerance count as equally good.
     */
    public WinTable(TurnModel model, PlayerIndex players, double[][] chances,
            double tolerance) {
        this.model = model;
        second = model.ofSeat(1);
        this.players = players;
        this.chances = chances;
        this.tolerance = tolerance;
    }

    /** Returns the numbers of its rows and columns. */
    public PlayerIndex players() {
        return players;
    }

    /** Returns the gap within which two moves are equally good. */
    public double tolerance() {
        return tolerance;
    }

    /** Tells whether a state is a two-player game within the scores solved. */
    public boolean covers(GreedState state) {
        return state.players() == 2 && Math.min(state.score(0), state.score(1))
                >= players.lowest() * model.rules().pointStep();
    }

    /** Tells whether its chances are within 1e-7 in a state that it covers. */
    public boolean isExact(GreedState state) {
        return tolerance <= EXACT
                && (state.phase() == Phase.OVER || state.isFinalRound()
                        || (players.isExact(players.of(state, 0))
                                && players.isExact(players.of(state, 1))));
    }

    @Override
    public Stakes stakes(GreedState state) {
        if (state.isFinalRound()) {
            return new LastTurnStakes(model, state);
        }
        int mine = players.of(state, state.seat());
        int theirs = players.of(state, 1 - state.seat());
        return stakes(mine, theirs,
                1 - chances[theirs][players.afterBust(mine)]);
    }

    @Override
    public int[] position(GreedState state) {
        int other = 1 - state.seat();
        return new int[] {players.of(state, state.seat()),
                state.isFinalRound()
                        ? players.size() + model.units(state.score(other))
                        : players.of(state, other)};
    }

    /** Returns the stakes of a turn, with a given value for a bust. */
    public Stakes stakes(int mine, int theirs, double bust) {
        return new Stakes() {
            private final double[] replies = chances[theirs];
            private final int banked = players.beforeBank(mine);
            private final int toTarget = players.target() - players.score(mine);
            private final int least = players.leastBank(mine);
            private final boolean winsAtTarget = players.winsAtTarget(mine);
            private final int score = players.score(mine);
            private final Challenger other =
                    new Challenger(players.seat(theirs) == 0 ? model : second,
                            players.score(theirs), players.leastBank(theirs));

            @Override
            public double afterBust() {
                return bust;
            }

            @Override
            public double afterBank(int total, int diceLeft) {
                if (total < toTarget) {
                    return 1 - replies[banked + total];
                }
                return winsAtTarget ? 1 : other.fails(score + total);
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
                return players.mostTotal(mine);
            }

            @Override
            public int toTarget() {
                return toTarget;
            }
        };
    }
}
