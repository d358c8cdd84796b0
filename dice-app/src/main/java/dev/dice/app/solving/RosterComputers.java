package dev.dice.app.solving;

import dev.dice.ai.Advisor;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.roster.Roster;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.List;

/**
 * Every player that a {@link Roster} finds, and solved advisors for both
 * games. A front end may extend it with players of its own.
 */
public class RosterComputers extends SolvingComputers {
    private final Roster roster;
    private final boolean exact;

    /**
     * Takes the players, and whether slow solves have been asked for once and
     * for all, and so are waited for like any other.
     */
    public RosterComputers(Roster roster, boolean exact) {
        this.roster = roster;
        this.exact = exact;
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
    public <S extends GameState<S, M>, M> Advisor<S, M> advisor(
            Rules<S, M> rules, int players, double[][] table,
            BuildProgress progress) {
        return GameSolvers.advisor(rules, table);
    }

    @Override
    public boolean canSolve(Rules<?, ?> rules, int players) {
        return exact ? GameSolvers.hasTable(rules, players)
                : super.canSolve(rules, players);
    }

    @Override
    public String solveTime(Rules<?, ?> rules, int players) {
        return SolveTime.JVM.of(rules, players);
    }

    @Override
    public String describe(Throwable failure) {
        return StrategyErrors.of(failure);
    }
}
