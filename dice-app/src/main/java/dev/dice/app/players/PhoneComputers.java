package dev.dice.app.players;

import dev.dice.ai.Advisor;
import dev.dice.ai.estimate.BuildProgress;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.app.platform.Computers;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.text.Names;
import java.util.List;

/**
 * The players that a phone can run: the built-in ones, with an advisor for
 * Greed alone.
 */
public final class PhoneComputers implements Computers {
    private final PhoneAdvisors.TableSource tables;

    /** Takes the way to open the solved table in the jar. */
    public PhoneComputers(PhoneAdvisors.TableSource tables) {
        this.tables = tables;
    }

    @Override
    public List<String> ids(Game game) {
        return SimpleBots.ids(game, advises(game));
    }

    @Override
    public String find(String typed, Rules<?, ?> rules) {
        return Names.find(rules.game() + " player", typed, ids(rules.game()));
    }

    @Override
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        return SimpleBots.player(id, rules);
    }

    @Override
    public boolean advises(Game game) {
        return game == Game.GREED;
    }

    @Override
    public boolean buildsAdvisorFirst() {
        return true;
    }

    @Override
    public boolean canSolve(Rules<?, ?> rules, int players) {
        return false;
    }

    @Override
    public String solveTime(Rules<?, ?> rules, int players) {
        return "";
    }

    @Override
    @SuppressWarnings("unchecked") // only Greed is advised
    public <S extends GameState<S, M>, M> Advisor<S, M> advisor(
            Rules<S, M> rules, int players, double[][] table,
            BuildProgress progress) {
        return (Advisor<S, M>) PhoneAdvisors.build((GreedRules) rules, players,
                tables, progress);
    }

    @Override
    public String describe(Throwable failure) {
        return failure instanceof OutOfMemoryError
                ? "the phone is out of memory." : failure.toString();
    }
}
