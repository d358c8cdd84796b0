package dev.dice.app.solving;

import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.app.platform.Computers;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;

/**
 * What the platforms that can solve a game have in common: threshold players,
 * and an advisor for both games, built at its first use.
 */
public abstract class SolvingComputers implements Computers {
    @Override
    public final String find(String typed, Rules<?, ?> rules) {
        String id = ThresholdPlayers.find(typed, rules, ids(rules.game()));
        if (id.equals(CardPlayer.ID) && rules instanceof GreedRules greed) {
            StrategyCard.check(greed);
        }
        return id;
    }

    @Override
    public final boolean advises(Game game) {
        return true;
    }

    @Override
    public final boolean buildsAdvisorFirst() {
        return false;
    }

    @Override
    public boolean canSolve(Rules<?, ?> rules, int players) {
        return GameSolvers.canSolve(rules, players);
    }
}
