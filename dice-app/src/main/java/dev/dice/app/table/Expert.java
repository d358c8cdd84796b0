package dev.dice.app.table;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.core.Chance;
import dev.dice.core.GameState;
import dev.dice.core.Strategy;
import dev.dice.core.TakeoverStrategy;

/**
 * The player who follows the best advisor at hand, which a solve may replace
 * during a game.
 */
final class Expert<S extends GameState<S, M>, M>
        implements TakeoverStrategy<S, M> {

    private final AdvisorSource<S, M> advisors;

    Expert(AdvisorSource<S, M> advisors) {
        this.advisors = advisors;
    }

    @Override
    public M choose(S state, Chance chance) {
        return advisors.get().choose(state, chance);
    }

    @Override
    public boolean takesOver(S state, Chance chance) {
        Strategy<S, M> advisor = advisors.get();
        return advisor instanceof TakeoverStrategy<S, M> answers
                && answers.takesOver(state, chance);
    }
}
