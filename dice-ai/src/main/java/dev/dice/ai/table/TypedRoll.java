package dev.dice.ai.table;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;

/** Reads a roll of real dice. */
public final class TypedRoll {
    private static final List<String> BUST =
            List.of(new String[] {"bust", "farkle", "zilch"});

    private TypedRoll() {
    }

    /**
     * Tells whether a text calls a roll of Greed a bust, and gives no faces.
     */
    public static boolean callsBust(GameState<?, ?> state, String typed) {
        return state instanceof GreedState && Names.has(typed, BUST);
    }

    /**
     * Returns the faces typed. At a table a bust is often swept up unread, and
     * any other bust then stands in for it.
     */
    public static Dice read(GameState<?, ?> state, String typed) {
        if (!callsBust(state, typed)) {
            return Dice.parse(state.die(), typed);
        }
        for (DistinctRoll roll : DistinctRoll.all(state.diceToRoll())) {
            if (state.roll(roll.dice()).isBetweenTurns()) {
                return roll.dice();
            }
        }
        throw new IllegalArgumentException(
                "Under these rules " + Text.dice(state.diceToRoll())
                        + " cannot bust; type the faces.");
    }
}
