package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.solve.Solver;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.solving.ExactLimits;
import dev.dice.app.solving.SolveTime;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option {@code --exact}, and the advisor that it leads to. */
final class ExactOption {
    @Option(names = "--exact",
            description = "Wait for a slow solve, in place of estimates. "
                    + "Its result is kept.")
    private boolean exact;

    boolean isGiven() {
        return exact;
    }

    /** Says so if the option asks for what cannot be had. */
    Optional<String> warning(Rules<?, ?> rules, int players) {
        return !exact ? Optional.empty() : ExactLimits.passedBy(rules, players)
                .map(limit -> limit + " Going on with estimates.");
    }

    /**
     * Returns the advisor for a table of some size, with a progress bar if it
     * must be solved first.
     */
    <S extends GameState<S, M>, M> Advisor<S, M> advisor(Host host,
            Rules<S, M> rules, int players) {
        warning(rules, players).ifPresent(host::warn);
        Solver solver = BaseCommand.solver(host);
        try (Progress progress = Progress.on(host, Progress.SOLVING)) {
            return exact ? solver.solveExactly(rules, players, progress)
                    : solver.solve(rules, players, progress);
        }
    }

    /**
     * Returns the odds for a pad. The game of two is solved only if it comes
     * to that, and one estimate serves every other number.
     */
    PadOdds padOdds(Host host, GreedRules rules) {
        Map<Boolean, Advisor<GreedState, GreedMove>> built = new HashMap<>();
        return new PadOdds(players -> built.computeIfAbsent(players == 2,
                two -> advisor(host, rules, two ? 2 : rules.maxPlayers())));
    }

    /** Tells of the option, if it would have made an advisor exact. */
    static <S extends GameState<S, M>, M> void suggest(Host host,
            Advisor<S, M> advisor, S state) {
        Rules<S, M> rules = state.rules();
        if (Solver.isSlow(rules, state.players())
                && !advisor.isExact(rules.start(state.players()))) {
            host.say("For exact chances, add --exact. It takes "
                    + SolveTime.JVM.of(rules, state.players()) + ", once.");
        }
    }
}
