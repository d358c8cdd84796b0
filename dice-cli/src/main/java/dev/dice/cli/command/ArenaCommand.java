package dev.dice.cli.command;

import dev.dice.ai.arena.Arena;
import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.Fault;
import dev.dice.ai.arena.Verdict;
import dev.dice.app.players.Opponents;
import dev.dice.cli.bot.BotComputers;
import dev.dice.cli.bot.Bots;
import dev.dice.cli.io.ExitGuard;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.cli.report.ArenaJson;
import dev.dice.cli.report.ArenaRun;
import dev.dice.cli.report.ArenaText;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jline.utils.Signals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays strategies against each other. */
@Command(name = "arena",
        description = "Play computer players against each other.",
        footer = {"  dice arena clever max-score --games 100000",
                "  dice arena clever random --seed 1 --replay 17 > game17.dice",
                "  dice arena bank-300 bank-500 --until-clear",
                "  dice arena mine --bot \"mine=python3 bot.py\" --grade",
                "  dice arena steady clever --plugin steady.jar"})
final class ArenaCommand extends ReportCommand {
    private static final int USUAL_GAMES = 10_000;
    private static final int MAX_BOT_SECONDS = 3600;

    /** A bot's own time limit must strike first, as it knows the request. */
    private static final Duration BOTS_HEAD_START = Duration.ofSeconds(5);

    /** Seeds that are easy to type again, and that JSON holds exactly. */
    private static final long SEEDS = 1_000_000_000;

    @Mixin
    private RulesOptions options;
    @Mixin
    private PluginOptions plugins;
    @Mixin
    private BotOptions botOptions;
    @Mixin
    private ExactOption exact;
    @Mixin
    private ArenaJudging judging;
    @Parameters(arity = "1..*", split = ",", hideParamSyntax = true,
            paramLabel = "PLAYER...",
            description = "Two or more of random, coward, gambler, clever, "
                    + "max-score, expert, bank-350, a bot or a plug-in's.")
    private List<String> ids;
    @Option(names = "--games", paramLabel = "N",
            description = "How many games (10,000), or with --until-clear the "
                    + "most.")
    private Integer games;
    @Option(names = "--seed", paramLabel = "N",
            description = "The same seed gives the same results.")
    private Long seed;
    @Option(names = "--threads", paramLabel = "N",
            description = "How many threads to use (all cores).")
    private Integer threads;
    @Option(names = "--fixed-seats",
            description = "Seat the players as listed in every game.")
    private boolean fixedSeats;
    @Option(names = "--max-turns", paramLabel = "N",
            description = "Count a longer game as unfinished.")
    private Integer maxTurns;
    @Option(names = "--replay", paramLabel = "GAME",
            description = "Print that one game of the seed as a record.")
    private Integer replay;

    @Override
    void run(Host host) {
        if (games == null) {
            games = judging.runsUntilClear() ? Integer.MAX_VALUE : USUAL_GAMES;
        }
        Numbers.within("--games", games, 1, Integer.MAX_VALUE);
        if (replay != null && seed == null) {
            throw new IllegalArgumentException(
                    "--replay needs the run's --seed.");
        }
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(SEEDS);
        }
        if (judging.grades() && ids.size() == 1) {
            ids = List.of(ids.get(0), Opponents.EXPERT);
        }
        judging.check(ids.size());
        Bots bots = botOptions.open(Bots.Sharing.PER_THREAD, MAX_BOT_SECONDS);
        ExitGuard guard = new ExitGuard(host, () -> {
        });
        try (bots; guard) {
            run(host, options.rules(), bots);
        }
    }

    private <S extends GameState<S, M>, M> void run(Host host,
            Rules<S, M> rules, Bots bots) {
        BotComputers computers = new BotComputers(plugins.roster(),
                exact.isGiven(), bots, botOptions.commands());
        ArenaPlayers<S, M> entrants =
                new ArenaPlayers<>(host, rules, computers, exact, ids);
        computers.unseated(entrants.ids()).forEach(host::warn);
        List<Player<S, M>> players = entrants.build();
        Arena<S, M> arena = arena(rules, players);
        if (entrants.ids().stream().anyMatch(computers::isBot)) {
            arena = arena.withPatience(bots.patience().plus(BOTS_HEAD_START));
        }
        if (replay != null && json()) {
            host.sayJson(Map.of("record", arena.replay(replay).toString()));
        } else if (replay != null) {
            host.say(arena.replay(replay).toString().stripTrailing());
        } else {
            ArenaResult result = play(host, judging.grades()
                    ? arena.withGrading(entrants.advisor()) : arena);
            report(host, new ArenaRun(result, players, seed, judging.margin()));
            if (!json() && entrants.forgoesSolve()) {
                suggestExact(host, entrants.ids());
            }
        }
    }

    private <S extends GameState<S, M>, M> Arena<S, M> arena(Rules<S, M> rules,
            List<Player<S, M>> players) {
        Arena<S, M> arena = new Arena<>(rules, players).withSeed(seed);
        if (threads != null) {
            arena = arena.withThreads(threads);
        }
        if (maxTurns != null) {
            arena = arena.withMaxTurns(maxTurns);
        }
        if (fixedSeats) {
            arena = arena.withFixedSeats();
        }
        return judging.runsUntilClear() ? arena.untilClear(judging.margin())
                : arena;
    }

    private void suggestExact(Host host, List<String> players) {
        if (judging.grades()) {
            host.say("");
            host.say("For grades against perfect play, add --exact.");
        } else if (players.contains(Opponents.EXPERT)) {
            host.say("Expert played by estimates. For perfect play, add "
                    + "--exact.");
        }
    }

    private ArenaResult play(Host host, Arena<?, ?> arena) {
        Object usual =
                Signals.register("INT", Thread.currentThread()::interrupt);
        try (Progress progress = Progress.on(host, "Playing (Ctrl-C stops)")) {
            return arena.run(games, progress);
        } finally {
            Signals.unregister("INT", usual);
        }
    }

    private void report(Host host, ArenaRun run) {
        boolean interrupted = Thread.interrupted();
        ArenaResult result = run.result();
        if (json()) {
            host.sayJson(ArenaJson.of(run));
        } else {
            ArenaText.lines(run).forEach(host::say);
            if (fixedSeats) {
                host.say("The seats were fixed, so the first seat's advantage "
                        + "is part of the result.");
            }
        }
        result.firstUnfinished()
                .ifPresent(game -> host.warn(Text.number(result.unfinished())
                        + " unfinished: none of "
                        + Text.join(", ", run.players())
                        + " had won at the limit on turns, first in game "
                        + game + "." + howToSee(game)));
        // Without process groups, Ctrl-C reaches the bots too.
        if (result.fault().isPresent()
                && !(interrupted && run.botFailure().isPresent())) {
            Fault fault = result.fault().get();
            throw new Failure("In game " + fault.game() + ", " + fault.name()
                    + " " + run.reason(fault) + howToSee(fault.game()),
                    fault.cause().orElse(null));
        }
        if (result.games() < games && result.verdict()
                .orElse(Verdict.UNDECIDED) == Verdict.UNDECIDED) {
            String played = judging.runsUntilClear()
                    ? Text.count(result.games(), "game")
                    : Text.number(result.games()) + " of "
                            + Text.count(games, "game");
            host.warn("Stopped after " + played
                    + (interrupted ? "." : ", as too many were unfinished."));
        }
    }

    private String howToSee(long game) {
        return " For that game's record, add: --seed " + seed + " --replay "
                + game;
    }
}
