package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.solver.GreedSolver;
import dev.dice.ai.newdice.solver.NewDiceSolver;
import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.ai.solve.Solver;
import dev.dice.app.advice.AdviceWords;
import dev.dice.cli.io.Host;
import dev.dice.cli.report.Percent;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Solves the two-player game. */
@Command(name = "solve",
        description = "Solve the two-player game, and keep the result for "
                + "advice and expert.",
        footer = {"  dice solve --rules farkle",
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

    private record Report(double firstPlayerWins, boolean exact) {
    }

    @Override
    void run(Host host) {
        Rules<?, ?> rules = options.rules();
        Report report = solve(host, rules);
        if (json()) {
            host.sayJson(report);
        } else if (report.exact()) {
            host.sayf(
                    "With perfect play on both sides, the first player wins "
                            + "%s of games.",
                    Percent.text(report.firstPlayerWins(), DECIMALS));
        } else {
            host.sayf("The first player wins %s of games.",
                    AdviceWords.chance(report.firstPlayerWins(), false));
            host.sayWrapped("That is not exact. " + whatIsExact(rules.game()));
        }
    }

    private static String whatIsExact(Game game) {
        return game.title() + " is solved exactly with " + (game == Game.GREED
                ? "no bust-penalty and a target up to "
                        + Text.number(GreedSolver.MAX_TARGET)
                : "max-dice and max-sides up to " + PickLimit.MAX_EXACT
                        + " and a target up to " + NewDiceSolver.MAX_TARGET)
                + ".";
    }

    private <S extends GameState<S, M>, M> Report solve(Host host,
            Rules<S, M> rules) {
        Solver solver = noCache ? new Solver() : solver(host);
        Advisor<S, M> advisor = advisor(host,
                threads == null ? solver : solver.withThreads(threads), rules,
                2);
        return new Report(advisor.winChance(rules.start(2)),
                advisor.isExact(rules.start(2)));
    }
}
