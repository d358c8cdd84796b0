package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.arena.Arena;
import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.WinRate;
import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.cli.io.ExitGuard;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.cli.report.ArenaText;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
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
                "  dice arena steady clever --plugin steady.jar"})
final class ArenaCommand extends ReportCommand {
    private static final int USUAL_GAMES = 10_000;
    private static final double NANOS = 1e9;

    /** Seeds that are easy to type again, and that JSON holds exactly. */
    private static final long SEEDS = 1_000_000_000;

    @Mixin
    private RulesOptions options;
    @Mixin
    private PluginOptions plugins;
    @Mixin
    private ExactOption exact;
    @Parameters(arity = "1..*", split = ",", hideParamSyntax = true,
            paramLabel = "PLAYER...",
            description = "Two or more of random, coward, gambler, clever, "
                    + "max-score, expert, bank-350, or a plug-in's.")
    private List<String> ids;
    @Option(names = "--games", paramLabel = "N",
            description = "How many games (10,000).")
    private int games = USUAL_GAMES;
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

    private record SeatLine(long games, long wins, double winRate, double low,
            double high) {
    }

    private record Line(String strategy, long wins, double winRate, double low,
            double high, List<SeatLine> seats) {
    }

    private record Report(long games, long unfinished, long turns,
            double seconds, List<Line> results, long seed, Stop fault) {
    }

    private record Stop(String player, long game, String kind, String reason) {
    }

    @Override
    void run(Host host) {
        Numbers.within("--games", games, 1, Integer.MAX_VALUE);
        if (replay != null && seed == null) {
            throw new IllegalArgumentException(
                    "--replay needs the run's --seed.");
        }
        if (seed == null) {
            seed = ThreadLocalRandom.current().nextLong(SEEDS);
        }
        ExitGuard guard = new ExitGuard(host, () -> {
        });
        try (guard) {
            run(host, options.rules());
        }
    }

    private <S extends GameState<S, M>, M> void run(Host host,
            Rules<S, M> rules) {
        List<Player<S, M>> players = players(host, rules);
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
        if (replay == null) {
            report(host, play(host, arena), players);
            if (!json() && players.stream().map(Player::strategyId).anyMatch(
                    Opponents.EXPERT::equals) && forgoesSolve(rules)) {
                host.say("Expert played by estimates. For perfect play, add "
                        + "--exact.");
            }
        } else if (json()) {
            host.sayJson(Map.of("record", arena.replay(replay).toString()));
        } else {
            host.say(arena.replay(replay).toString().stripTrailing());
        }
    }

    private <S extends GameState<S, M>, M> List<Player<S, M>> players(Host host,
            Rules<S, M> rules) {
        rules.start(ids.size());
        if (ids.size() == 1) {
            throw new IllegalArgumentException(
                    "The arena compares wins, so name two or more players.");
        }
        Roster roster = plugins.roster();
        List<String> found =
                ids.stream().map(id -> ThresholdPlayers.find(id, rules,
                        roster.ids(rules.game()))).toList();
        Map<String, Player<S, M>> built = new HashMap<>();
        List<Player<S, M>> players = new ArrayList<>();
        for (String id : found) {
            Player<S, M> player = built.computeIfAbsent(id,
                    same -> id.equals(Opponents.EXPERT)
                            ? Player.of(id, id, expert(host, rules))
                            : build(roster, id, rules));
            players.add(player.withName(Seating.unusedName(id,
                    players.stream().map(Player::name).toList())));
        }
        return players;
    }

    /**
     * A slow solve may or may not be in the cache, and a seed must fix the
     * results either way.
     */
    private <S extends GameState<S, M>, M> Advisor<S, M> expert(Host host,
            Rules<S, M> rules) {
        return forgoesSolve(rules) ? new Solver().estimate(rules)
                : exact.advisor(host, rules, ids.size());
    }

    private boolean forgoesSolve(Rules<?, ?> rules) {
        return !exact.isGiven() && Solver.isSlow(rules, ids.size());
    }

    private static <S extends GameState<S, M>, M> Player<S, M>
            build(Roster roster, String id, Rules<S, M> rules) {
        try {
            return roster.player(id, rules);
        } catch (RuntimeException e) {
            throw new Failure("The strategy " + id + " could not be built: "
                    + StrategyErrors.of(e), e);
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

    private void report(Host host, ArenaResult result,
            List<? extends Player<?, ?>> players) {
        boolean interrupted = Thread.interrupted();
        List<String> names = players.stream().map(Player::name).toList();
        if (json()) {
            List<Line> lines = IntStream.range(0, players.size())
                    .mapToObj(player -> line(result, player, players)).toList();
            host.sayJson(new Report(result.games(), result.unfinished(),
                    result.turns(), result.elapsed().toNanos() / NANOS, lines,
                    seed,
                    result.fault()
                            .map(fault -> new Stop(fault.name(), fault.game(),
                                    fault.kind().toString(), fault.reason()))
                            .orElse(null)));
        } else {
            ArenaText.lines(result, names, seed).forEach(host::say);
            if (fixedSeats) {
                host.say("The seats were fixed, so the first seat's advantage "
                        + "is part of the result.");
            }
        }
        result.firstUnfinished()
                .ifPresent(game -> host.warn(Text.number(result.unfinished())
                        + " unfinished: none of " + String.join(", ", names)
                        + " had won at the limit on turns, first in game "
                        + game + "." + howToSee(game)));
        if (result.fault().isPresent()) {
            throw new Failure(
                    result.fault().get()
                            + howToSee(result.fault().get().game()),
                    result.fault().get().cause().orElse(null));
        }
        if (result.games() < games) {
            host.warn("Stopped after " + Text.number(result.games()) + " of "
                    + Text.count(games, "game")
                    + (interrupted ? "." : ", as too many were unfinished."));
        }
    }

    private String howToSee(long game) {
        return " To see it, add: --seed " + seed + " --replay " + game;
    }

    private static Line line(ArenaResult result, int player,
            List<? extends Player<?, ?>> players) {
        WinRate all = result.winRate(player);
        return new Line(players.get(player).strategyId(), all.wins(),
                all.rate(), all.low(), all.high(),
                IntStream.range(0, players.size())
                        .mapToObj(seat -> result.winRate(player, seat))
                        .map(rate -> new SeatLine(rate.games(), rate.wins(),
                                rate.rate(), rate.low(), rate.high()))
                        .toList());
    }
}
