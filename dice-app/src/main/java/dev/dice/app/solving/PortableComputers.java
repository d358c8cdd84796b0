package dev.dice.app.solving;

import dev.dice.ai.Advisor;
import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.app.players.SimpleBots;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.List;

/**
 * The built-in players and solved advisors for both games, with none of the
 * JVM's services, threads or files. A browser runs these.
 */
public final class PortableComputers extends SolvingComputers {
    private static final long TABLE_BYTES = 16_000_000;

    private final TableMemory memory = new TableMemory(TABLE_BYTES);

    @Override
    public List<String> ids(Game game) {
        return SimpleBots.ids(game, true);
    }

    @Override
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        return ThresholdPlayers.claims(id) ? ThresholdPlayers.build(id, rules)
                : SimpleBots.player(id, rules);
    }

    @Override
    public <S extends GameState<S, M>, M> Advisor<S, M> advisor(
            Rules<S, M> rules, int players, double[][] table,
            BuildProgress progress) {
        return GameSolvers.compile(rules).advisor(table, memory);
    }

    @Override
    public String solveTime(Rules<?, ?> rules, int players) {
        return SolveTime.BROWSER.of(rules, players);
    }

    @Override
    public String describe(Throwable failure) {
        return failure.toString();
    }
}
