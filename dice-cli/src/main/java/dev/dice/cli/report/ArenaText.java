package dev.dice.cli.report;

import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.Verdict;
import dev.dice.ai.arena.WinRate;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.text.Columns;
import dev.dice.app.text.Wrap;
import dev.dice.cli.io.Host;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A tournament's result in words. */
public final class ArenaText {
    static final int PERCENT = 100;

    private static final double MILLIS = 1000;
    private static final int LEAST_LABEL = 20;
    private static final double EVEN = 0.5;

    private ArenaText() {
    }

    /** Returns the table, whether its differences are real, and any grades. */
    public static List<String> lines(ArenaRun run) {
        ArenaResult result = run.result();
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "%s, %s, %.1f s, seed %d",
                Text.count(result.games(), "game"),
                Text.count(result.turns(), "turn"),
                result.elapsed().toMillis() / MILLIS, run.seed()));
        if (result.games() == result.unfinished()) {
            lines.add("No game was finished, so there is nothing to compare.");
            return lines;
        }
        List<Integer> ranked =
                run.rankedBy(player -> -result.winRate(player).wins());
        lines.addAll(List.of("", label(run, "") + String.format(Locale.ROOT,
                " %13s %8s   %s", "Wins", "Rate", "95% interval")));
        for (int player : ranked) {
            lines.add(row(run, run.name(player), result.winRate(player)));
            for (int seat = 0; seat < ranked.size(); seat++) {
                if (result.winRate(player, seat).games() > 0) {
                    lines.add(row(run, "  in seat " + (seat + 1),
                            result.winRate(player, seat)));
                }
            }
        }
        lines.add("");
        if (result.verdict().isPresent()) {
            lines.addAll(Wrap.lines(verdict(run, result.verdict().get()),
                    Host.WIDTH));
        } else {
            for (int i = 1; i < ranked.size(); i++) {
                lines.add(comparison(run, ranked.get(i - 1), ranked.get(i)));
            }
        }
        result.grades().ifPresent(
                grades -> lines.addAll(GradeText.lines(run, grades)));
        return lines;
    }

    private static String comparison(ArenaRun run, int ahead, int behind) {
        String better = run.name(ahead);
        String worse = run.name(behind);
        if (run.result().winRate(ahead).wins() == 0) {
            return "Neither " + better + " nor " + worse + " won a game.";
        }
        return run.result().differs(ahead, behind)
                ? better + " wins more than " + worse
                        + ": the difference is real (95% confidence)."
                : better + " and " + worse
                        + " are too close to call: the difference may be luck.";
    }

    private static String verdict(ArenaRun run, Verdict verdict) {
        String first = run.name(0);
        String second = run.name(1);
        String sure = " A sequential test found so, and is wrong at most one "
                + "time in twenty. The intervals above do not allow for its "
                + "early stop.";
        return switch (verdict) {
            case FIRST_STRONGER ->
                    first + " is stronger than " + second + "." + sure;
            case SECOND_STRONGER ->
                    second + " is stronger than " + first + "." + sure;
            case WITHIN_MARGIN -> first + " and " + second
                    + " are within the margin: each wins between "
                    + AdviceWords.percent(EVEN - run.margin(), 2) + " and "
                    + AdviceWords.percent(EVEN + run.margin(), 2)
                    + " of their games." + sure;
            case UNDECIDED -> "It is not yet clear whether " + first + " or "
                    + second + " is stronger, or they are within the margin.";
        };
    }

    /** Pads a row's label to the longest name. */
    static String label(ArenaRun run, String text) {
        int width = run.players().stream()
                .mapToInt(player -> player.name().length())
                .reduce(LEAST_LABEL, Math::max);
        return Columns.left(text, width);
    }

    private static String row(ArenaRun run, String text, WinRate rate) {
        return label(run, text) + String.format(Locale.ROOT,
                " %13s %7.2f%%   %.2f%% to %.2f%%", Text.number(rate.wins()),
                rate.rate() * PERCENT,
                rate.low() * PERCENT, rate.high() * PERCENT);
    }
}
