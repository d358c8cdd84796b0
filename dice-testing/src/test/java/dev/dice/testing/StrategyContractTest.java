package dev.dice.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 50)
class StrategyContractTest implements StrategyContract<GreedState, GreedMove> {
    private static final String POSITION = "farkle scores=0,0 roll=1,2,2,3,4,6";

    @Override
    public Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Override
    public Strategy<GreedState, GreedMove> strategy(GreedState state) {
        return (now, chance) -> now.turn().bestKeep().andRoll();
    }

    private static String failure(Strategy<GreedState, GreedMove> strategy) {
        return assertThrows(AssertionError.class, () -> StrategyContract
                .assertLegal(strategy, GreedState.parse(POSITION), 0))
                .getMessage();
    }

    @Example
    void aFailureGivesItsCauseAndItsPosition() {
        assertEquals("A first bank takes 500 points: 400 more needed. At: "
                + POSITION,
                failure((state, chance) -> state.turn().bestKeep().andBank()));
        assertEquals("The strategy chose no move. At: " + POSITION,
                failure((state, chance) -> null));
        assertTrue(failure((state, chance) -> state.parseMove("keep 5"))
                .matches("The strategy threw .* has no 5. at: " + POSITION));
    }
}
