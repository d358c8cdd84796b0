package dev.dice.core;

/**
 * How a computer player chooses. A strategy should hold no state and take any
 * randomness from the chance it is handed; resuming, undoing and threads then
 * change nothing.
 *
 * <p>
 * The chance and the seeded dice come from one seed by steps that can be
 * reversed, so a strategy that sets out to can foresee every roll. Where
 * strategies are not trusted, give the {@link Moderator} dice of its own.
 *
 * <pre>{@code
 * Strategy<GreedState, GreedMove> steady = (state, chance) -> {
 *     Keep best = state.turn().bestKeep();
 *     return state.turn().pointsWith(best) >= 350 && state.mayBank(best)
 *             ? best.andBank() : best.andRoll();
 * };
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
@FunctionalInterface
public interface Strategy<S, M> {
    /**
     * Chooses a legal move.
     *
     * @param state a state in which a move is due
     * @param chance fixed by the seed, the seat and the move's number
     */
    M choose(S state, Chance chance);
}
