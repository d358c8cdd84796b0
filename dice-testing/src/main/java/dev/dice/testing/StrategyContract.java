package dev.dice.testing;

import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.SplitMix64;
import dev.dice.core.Strategy;
import dev.dice.core.record.Positions;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * Implement this in a test class, and jqwik checks that a strategy always moves
 * legally. A failure is shrunk, and names a position that {@code advise} opens.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public interface StrategyContract<S extends GameState<S, M>, M> {
    /** Returns the rules to play under. */
    Arbitrary<? extends Rules<S, M>> rules();

    /** Returns the strategy to check, made for a state's rules. */
    Strategy<S, M> strategy(S state);

    /** Returns the states that the strategy is asked about. */
    @Provide
    default Arbitrary<S> decisions() {
        return DiceArbitraries.decisions(rules());
    }

    /** The property. It is seeded, so that a build repeats. */
    @Property(seed = "1")
    default void alwaysMovesLegally(@ForAll("decisions") S state,
            @ForAll long seed) {
        assertLegal(strategy(state), state, seed);
    }

    /**
     * Checks one move, for a property of your own.
     *
     * @throws AssertionError if the strategy throws, gives no move, or gives an
     * illegal one
     */
    static <S extends GameState<S, M>, M> void
            assertLegal(Strategy<S, M> strategy, S state, long seed) {
        M move;
        try {
            move = strategy.choose(state, new SplitMix64(seed));
        } catch (RuntimeException e) {
            throw new AssertionError("The strategy threw " + e + " at: "
                    + Positions.write(state), e);
        }
        Optional<String> refusal = move == null
                ? Optional.of("The strategy chose no move.")
                : state.refusal(move);
        if (refusal.isPresent()) {
            throw new AssertionError(
                    refusal.get() + " At: " + Positions.write(state));
        }
    }
}
