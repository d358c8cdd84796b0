package dev.dice.cli.report;

import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.Fault;
import dev.dice.ai.arena.Mean;
import dev.dice.ai.arena.Verdict;
import dev.dice.ai.arena.WinRate;
import dev.dice.ai.arena.Grades;
import dev.dice.cli.bot.BotFailure;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A tournament's result as JSON, in which a null is left out. */
public final class ArenaJson {
    private static final double NANOS = 1e9;

    private record Report(long games, long unfinished, long turns,
            double seconds, List<Line> results, long seed, Stop fault,
            Boolean exact, List<Gap> gaps, String verdict, Double margin) {
    }

    private record Line(String strategy, long wins, double winRate, double low,
            double high, List<SeatLine> seats, Grade grade) {
    }

    private record SeatLine(long games, long wins, double winRate, double low,
            double high) {
    }

    private record Grade(double lost, Double low, Double high,
            List<Kind> mistakes) {
    }

    private record Kind(String kind, Integer dice, long count, double lost,
            WorstMove worst) {
    }

    private record Gap(String stronger, String weaker, double lost, Double low,
            Double high) {
    }

    private record Stop(String player, long game, String kind, String reason,
            String request, String stderr) {
    }

    private ArenaJson() {
    }

    /** Returns the value to print. */
    public static Object of(ArenaRun run) {
        ArenaResult result = run.result();
        return new Report(result.games(), result.unfinished(), result.turns(),
                result.elapsed().toNanos() / NANOS,
                IntStream.range(0, run.players().size())
                        .mapToObj(player -> line(run, player)).toList(),
                run.seed(),
                result.fault().map(fault -> stop(run, fault)).orElse(null),
                result.grades().map(Grades::isExact).orElse(null),
                result.grades().map(grades -> gaps(run, grades)).orElse(null),
                result.verdict().map(Verdict::toString).orElse(null),
                result.verdict().map(any -> run.margin()).orElse(null));
    }

    private static Line line(ArenaRun run, int player) {
        ArenaResult result = run.result();
        WinRate all = result.winRate(player);
        return new Line(run.players().get(player).strategyId(), all.wins(),
                all.rate(), all.low(), all.high(),
                IntStream.range(0, run.players().size())
                        .mapToObj(seat -> result.winRate(player, seat))
                        .map(rate -> new SeatLine(rate.games(), rate.wins(),
                                rate.rate(), rate.low(), rate.high()))
                        .toList(),
                result.grades()
                        .map(grades -> grade(grades, player, result.games()))
                        .orElse(null));
    }

    private static Grade grade(Grades grades, int player, long games) {
        Mean lost = grades.lost(player);
        return new Grade(lost.value(), Math.max(0, lost.low()),
                finite(lost.high()),
                grades.weaknesses(player).stream()
                        .map(weakness -> new Kind(weakness.kind().toString(),
                                weakness.dice() == 0 ? null : weakness.dice(),
                                weakness.count(), weakness.lost() / games,
                                WorstMove.of(weakness.worst())))
                        .toList());
    }

    private static List<Gap> gaps(ArenaRun run, Grades grades) {
        List<Integer> ranked =
                run.rankedBy(player -> grades.lost(player).value());
        return IntStream.range(1, ranked.size()).mapToObj(i -> {
            Mean gap = grades.lostMore(ranked.get(i), ranked.get(i - 1));
            return new Gap(run.name(ranked.get(i - 1)), run.name(ranked.get(i)),
                    gap.value(), finite(gap.low()), finite(gap.high()));
        }).toList();
    }

    private static Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }

    private static Stop stop(ArenaRun run, Fault fault) {
        Optional<BotFailure> bot = run.botFailure();
        return new Stop(fault.name(), fault.game(),
                bot.map(failure -> failure.kind().toString())
                        .orElse(fault.kind().toString()),
                run.reason(fault), bot.map(BotFailure::request).orElse(null),
                bot.map(BotFailure::errors).orElse(null));
    }
}
