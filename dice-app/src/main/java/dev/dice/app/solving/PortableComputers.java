package dev.dice.app.solving;

import dev.dice.ai.Advisor;
import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.app.players.SimpleBots;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedRules;
import java.util.List;

/**
 * The built-in players and solved advisors for both games, with none of the
 * JVM's services, threads or files. A browser runs these.
 */
public final class PortableComputers extends SolvingComputers {
    private static final long TABLE_BYTES = 16_000_000;

    private final TableMemory memory = new TableMemory(TABLE_BYTES);

    /** The latest, for other seats and for the next game. */
    private StrategyCard card;

    @Override
    public List<String> ids(Game game) {
        List<String> ids = SimpleBots.ids(game, true);
        if (game == Game.GREED) {
            ids.add(CardPlayer.ID);
        }
        return ids;
    }

    @Override
    @SuppressWarnings("unchecked") // only Greed lists the card's player
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        if (id.equals(CardPlayer.ID)) {
            if (card == null || !card.rules().equals(rules)) {
                card = StrategyCard.of((GreedRules) rules);
            }
            return Player.of(id, id, (Strategy<S, M>) new CardPlayer(card));
        }
        return ThresholdPlayers.claims(id) ? ThresholdPlayers.build(id, rules)
                : SimpleBots.player(id, rules);
    }

    @Override
    public <S extends GameState<S, M>, M> Advisor<S, M> advisor(
            Rules<S, M> rules, int players, double[][] table,
            BuildProgress progress) {
        return GameSolvers.compile(rules).advisor(table, memory);
    }

    /** Builds the advisor that needs no solve. This is slow work. */
    public <S extends GameState<S, M>, M> Advisor<S, M> estimate(
            Rules<S, M> rules) {
        return GameSolvers.compile(rules).advisor(null, memory);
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
