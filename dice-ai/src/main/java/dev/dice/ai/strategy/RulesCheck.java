package dev.dice.ai.strategy;

import dev.dice.core.GameState;
import dev.dice.core.Rules;

/** Keeps what was worked out for one rule set from being used under another. */
public final class RulesCheck {
    private RulesCheck() {
    }

    /** Refuses a state under other rules. */
    public static void check(Rules<?, ?> rules, GameState<?, ?> state) {
        if (!rules.equals(state.rules())) {
            throw new IllegalArgumentException(
                    "This strategy was made for other rules; make one for the "
                            + "rules in force.");
        }
    }
}
