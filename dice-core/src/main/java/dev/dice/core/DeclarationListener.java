package dev.dice.core;

/**
 * A listener that also hears the steps that are neither rolls nor moves. Any
 * other sees only their result, in the next event's state.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface DeclarationListener<S extends GameState<S, M>, M>
        extends Listener<S, M> {
    /** Called after each such step, on the same terms as {@link #on}. */
    void onDeclaration(Declaration<S, M> declaration);
}
