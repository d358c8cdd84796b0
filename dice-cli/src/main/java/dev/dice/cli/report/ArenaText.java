package dev.dice.cli.report;

import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.WinRate;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A tournament's result in words. */
public final class ArenaText {
    private static final double MILLIS = 1000;

    private ArenaText() {
    }

    /** Returns the table, and whether its differences are real. */
    public static List<String> lines(ArenaResult result, List<String> names,
            long seed) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "%s, %s, %.1f s, seed %d",
                Text.count(result.games(), "game"),
                Text.count(result.turns(), "turn"),
                result.elapsed().toMillis() / MILLIS, seed));
        if (result.games() == result.unfinished()) {
            lines.add("No game was finished, so there is nothing to compare.");
            return lines;
        }
        List<Integer> ranked =
                IntStream.range(0, names.size()).boxed()
                        .sorted(Comparator.comparingLong(
                                player -> -result.winRate(player).wins()))
                        .toList();
        lines.addAll(List.of("", String.format(Locale.ROOT,
                "%-20s %13s %8s   %s", "", "Wins", "Rate", "95% interval")));
        for (int player : ranked) {
            lines.add(row(names.get(player), result.winRate(player)));
            for (int seat = 0; seat < names.size(); seat++) {
                if (result.winRate(player, seat).games() > 0) {
                    lines.add(row("  in seat " + (seat + 1),
                            result.winRate(player, seat)));
                }
            }
        }
        lines.add("");
        for (int i = 1; i < ranked.size(); i++) {
            String better = names.get(ranked.get(i - 1));
            String worse = names.get(ranked.get(i));
            if (result.winRate(ranked.get(i - 1)).wins() == 0) {
                lines.add(
                        "Neither " + better + " nor " + worse + " won a game.");
                continue;
            }
            lines.add(result.differs(ranked.get(i - 1), ranked.get(i))
                    ? better + " wins more than " + worse
                            + ": the difference is real (95% confidence)."
                    : better + " and " + worse
                            + " are too close to call: the difference may be "
                            + "luck.");
        }
        return lines;
    }

    private static String row(String label, WinRate rate) {
        return String.format(Locale.ROOT,
                "%-20s %13s %7.2f%%   %.2f%% to %.2f%%", label,
                Text.number(rate.wins()), Percent.of(rate.rate()),
                Percent.of(rate.low()), Percent.of(rate.high()));
    }
}
