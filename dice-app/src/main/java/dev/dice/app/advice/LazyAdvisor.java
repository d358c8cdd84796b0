package dev.dice.app.advice;

import dev.dice.ai.Advisor;
import dev.dice.app.games.Games;
import dev.dice.app.platform.Computers;
import dev.dice.core.GameState;
import dev.dice.core.Rules;

/**
 * An advisor that is built by the first piece of slow work to need it.
 * Thread-safe.
 */
final class LazyAdvisor<S extends GameState<S, M>, M> {
    private final Computers computers;
    private final Rules<S, M> rules;
    private final int players;
    private final double[][] table;
    private volatile int percent;
    private Advisor<S, M> advisor;
    private Judge<S, M> judge;

    LazyAdvisor(Computers computers, Rules<S, M> rules, int players,
            double[][] table) {
        this.computers = computers;
        this.rules = rules;
        this.players = players;
        this.table = table;
    }

    synchronized Advisor<S, M> get() {
        if (advisor == null) {
            advisor = computers.advisor(rules, players, table,
                    done -> percent = done);
        }
        return advisor;
    }

    synchronized Judge<S, M> judge() {
        if (judge == null) {
            judge = new Judge<>(
                    players == 1 ? Games.parts(rules).soloMeasure(rules).get()
                            : new ChanceMeasure<>(get()));
        }
        return judge;
    }

    int percent() {
        return percent;
    }
}
