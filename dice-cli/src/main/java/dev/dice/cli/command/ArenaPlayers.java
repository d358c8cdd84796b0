package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.solve.Solver;
import dev.dice.app.platform.Computers;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the players of an arena, and the advisor that it may need. */
final class ArenaPlayers<S extends GameState<S, M>, M> {
    private final Host host;
    private final Rules<S, M> rules;
    private final Computers computers;
    private final ExactOption exact;
    private final List<String> ids;
    private Advisor<S, M> advisor;

    /** Refuses a bad list of names before any slow work. */
    ArenaPlayers(Host host, Rules<S, M> rules, Computers computers,
            ExactOption exact, List<String> typed) {
        this.host = host;
        this.rules = rules;
        this.computers = computers;
        this.exact = exact;
        if (typed.size() == 1) {
            throw new IllegalArgumentException(
                    "The arena compares wins, so name two or more players, or "
                            + "add --grade to meet expert.");
        }
        rules.start(typed.size());
        ids = typed.stream().map(name -> computers.find(name, rules)).toList();
    }

    List<String> ids() {
        return ids;
    }

    List<Player<S, M>> build() {
        Map<String, Player<S, M>> built = new HashMap<>();
        List<Player<S, M>> players = new ArrayList<>();
        for (String id : ids) {
            players.add(built.computeIfAbsent(id, this::build)
                    .withName(Seating.unusedName(id,
                            players.stream().map(Player::name).toList())));
        }
        return players;
    }

    private Player<S, M> build(String id) {
        if (id.equals(Opponents.EXPERT)) {
            return Player.of(id, id, advisor());
        }
        try {
            return computers.player(id, rules);
        } catch (RuntimeException e) {
            throw new Failure("The strategy " + id + " could not be built: "
                    + StrategyErrors.of(e), e);
        }
    }

    /**
     * A slow solve may or may not be in the cache, and a seed must fix the
     * results either way.
     */
    Advisor<S, M> advisor() {
        if (advisor == null) {
            advisor = forgoesSolve() ? new Solver().estimate(rules)
                    : exact.advisor(host, rules, ids.size());
        }
        return advisor;
    }

    boolean forgoesSolve() {
        return !exact.isGiven() && Solver.isSlow(rules, ids.size());
    }
}
