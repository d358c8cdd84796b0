package dev.dice.app.roster;

import dev.dice.ai.Advisor;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.roster.Roster;
import dev.dice.app.platform.Computers;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.List;

/**
 * Every player that a {@link Roster} finds, and solved advisors for both
 * games.
 */
public final class RosterComputers implements Computers {
    private final Roster roster;

    /** Takes the built-in players and any plug-ins. */
    public RosterComputers(Roster roster) {
        this.roster = roster;
    }

    @Override
    public List<String> ids(Game game) {
        return roster.ids(game);
    }

    @Override
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        return roster.player(id, rules);
    }

    @Override
    public boolean advises(Game game) {
        return true;
    }

    @Override
    public boolean buildsAdvisorFirst() {
        return false;
    }

    @Override
    public boolean canSolve(Rules<?, ?> rules, int players) {
        return GameSolvers.canSolve(rules, players);
    }

    @Override
    public <S extends GameState<S, M>, M> Advisor<S, M> advisor(
            Rules<S, M> rules, int players, double[][] table,
            PhoneAdvisors.Progress progress) {
        return GameSolvers.advisor(rules, table);
    }

    @Override
    public String describe(Throwable failure) {
        return StrategyErrors.of(failure);
    }
}
