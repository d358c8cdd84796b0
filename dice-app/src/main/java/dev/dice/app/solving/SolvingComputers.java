package dev.dice.app.solving;

import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.games.GameSolvers;
import dev.dice.app.platform.Computers;
import dev.dice.core.Game;
import dev.dice.core.Rules;

/**
 * What the platforms that can solve a game have in common: threshold players,
 * and an advisor for both games, built at its first use.
 */
public abstract class SolvingComputers implements Computers {
    @Override
    public final String find(String typed, Rules<?, ?> rules) {
        return ThresholdPlayers.find(typed, rules, ids(rules.game()));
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
