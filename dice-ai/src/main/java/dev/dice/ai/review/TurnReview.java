package dev.dice.ai.review;

import dev.dice.core.GameState;

/**
 * One turn of a game; in A New Dice Game, one round. Its figures are those of
 * the seat that started it. Immutable.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class TurnReview<S extends GameState<S, M>, M> {
    private final S before;
    private final S after;
    private final double winChance;
    private final double luck;
    private final double lost;

    TurnReview(S before, S after, double winChance, double luck, double lost) {
        this.before = before;
        this.after = after;
        this.winChance = winChance;
        this.luck = luck;
        this.lost = lost;
    }

    /** Returns the seat that started the turn. */
    public int seat() {
        return before.seat();
    }

    /** Returns the state at the turn's start. */
    public S before() {
        return before;
    }

    /**
     * Returns the state at its end or, if it is still under way, after its last
     * step.
     */
    public S after() {
        return after;
    }

    /** Returns the winning chance at its start. */
    public double winChance() {
        return winChance;
    }

    /** Returns what its rolls did to that chance, against the average roll. */
    public double luck() {
        return luck;
    }

    /** Returns the chance that the seat's decisions gave away. */
    public double lost() {
        return lost;
    }
}
