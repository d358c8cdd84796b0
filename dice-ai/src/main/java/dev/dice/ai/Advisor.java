package dev.dice.ai;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import java.util.List;

/**
 * Knows the winning chances of a game under one rule set. As a strategy it is
 * {@code expert}: it plays the best move. Thread-safe. Only this library
 * implements it, and later releases may add methods.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules();
 * Advisor<GreedState, GreedMove> advisor = new Solver().estimate(rules);
 * GreedState state = rules.position(2500, 4000).roll(Dice.parse("115236"));
 * for (RatedMove<GreedMove> rated : advisor.rank(state)) {
 *     System.out.println(state.notation(rated.move()) + ": "
 *             + rated.winChance());
 * }
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface Advisor<S extends GameState<S, M>, M> extends Strategy<S, M> {
    /**
     * Returns the rules that it was made for. A state under any others is
     * refused with an {@link IllegalArgumentException}, if the answer depends
     * on the rules.
     */
    Rules<S, M> rules();

    /**
     * Tells whether the chances in such a game are within 1e-7 of the truth;
     * otherwise they are estimates.
     */
    boolean isExact(S state);

    /**
     * Returns the chance of the player who rolls or moves next; 1 once the game
     * is over, as that seat is the winner's.
     */
    double winChance(S state);

    /**
     * Returns the mover's chance after a move.
     *
     * @throws IllegalArgumentException if the move is illegal
     */
    double winChance(S state, M move);

    /**
     * Returns the moves, best first, in a list that cannot be changed; none
     * unless a move is due. Greed lists each choice of faces once, and A New
     * Dice Game every pick or, above a limit of 50, a telling few.
     */
    List<RatedMove<M>> rank(S state);

    /**
     * Returns how much chance a roll gives the player who makes it, against the
     * average roll.
     *
     * @throws IllegalArgumentException if that roll is not due
     */
    double luck(S state, Dice roll);
}
