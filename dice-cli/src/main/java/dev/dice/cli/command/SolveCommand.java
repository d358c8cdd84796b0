package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.WinChances;
import dev.dice.ai.solve.Solver;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.solving.ExactLimits;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Solves the two-player game. */
@Command(name = "solve",
        description = "Solve the two-player game, and keep the result for "
                + "advice and expert.",
        footer = {"  dice solve --rules farkle", "  dice solve --players 4",
                "  dice solve --game new-dice --set max-dice=20 --set "
                        + "max-sides=20"})
final class SolveCommand extends ReportCommand {
    /** As many as an exact chance has right. */
    private static final int DECIMALS = 5;

    @Mixin
    private RulesOptions options;
    @Option(names = "--no-cache",
            description = "Neither read nor write the cache.")
    private boolean noCache;
    @Option(names = "--threads", paramLabel = "N",
            description = "How many threads to use (all cores).")
    private Integer threads;

    @Option(names = "--players", paramLabel = "N",
            description = "How many play (2). The chances of more are "
                    + "estimates.")
    private int players = 2;

    private record Report(double firstPlayerWins, boolean exact,
            List<Double> winChances) {
    }

    @Override
    void run(Host host) {
        Rules<?, ?> rules = options.rules();
        rules.start(players);
        if (players == 1) {
            throw new IllegalArgumentException(
                    "One player alone has nobody to beat. For the points of "
                            + "a turn, see: dice odds");
        }
        Report report = solve(host, rules);
        if (json()) {
            host.sayJson(report);
        } else if (report.exact()) {
            host.sayf(
                    "With perfect play on both sides, the first player wins "
                            + "%s of games.",
                    AdviceWords.percent(report.firstPlayerWins(), DECIMALS));
        } else {
            host.sayf("The first player wins %s of games.",
                    AdviceWords.chance(report.firstPlayerWins(), false));
            for (int seat = 1; players > 2 && seat < players; seat++) {
                double chance = report.winChances().get(seat);
                host.sayf("Seat %d wins %s.", seat + 1,
                        AdviceWords.chance(chance, false));
            }
            host.sayWrapped("That is not exact. "
                    + ExactLimits.passedBy(rules, players).orElse(""));
        }
    }

    private <S extends GameState<S, M>, M> Report solve(Host host,
            Rules<S, M> rules) {
        Solver solver = noCache ? new Solver() : solver(host);
        Advisor<S, M> advisor;
        try (Progress progress = Progress.on(host, Progress.SOLVING)) {
            advisor = (threads == null ? solver : solver.withThreads(threads))
                    .solveExactly(rules, players, progress);
        }
        S start = rules.start(players);
        return new Report(advisor.winChance(start), advisor.isExact(start),
                WinChances.of(advisor, start));
    }
}
