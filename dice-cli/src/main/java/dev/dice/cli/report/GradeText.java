package dev.dice.cli.report;

import dev.dice.ai.arena.Mean;
import dev.dice.ai.arena.Weakness;
import dev.dice.ai.arena.Grades;
import dev.dice.app.text.Wrap;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Shell;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A tournament's grades in words. */
final class GradeText {
    private static final int KINDS_LISTED = 5;

    /** With fewer, the interval is too rough to call a difference real. */
    private static final int GAMES_FOR_A_CLAIM = 30;

    private final ArenaRun run;
    private final Grades grades;
    private final long games;
    private final List<String> lines = new ArrayList<>();

    private GradeText(ArenaRun run, Grades grades) {
        this.run = run;
        this.grades = grades;
        games = run.result().games();
    }

    static List<String> lines(ArenaRun run, Grades grades) {
        GradeText text = new GradeText(run, grades);
        List<Integer> ranked =
                run.rankedBy(player -> grades.lost(player).value());
        text.addTable(ranked);
        for (int i = 1; i < ranked.size(); i++) {
            text.addGap(ranked.get(i - 1), ranked.get(i));
        }
        ranked.forEach(text::addWeaknesses);
        return text.lines;
    }

    private static String points(double chance) {
        return String.format(Locale.ROOT, "%.2f", chance * ArenaText.PERCENT);
    }

    private static String interval(double low, double high) {
        return Double.isFinite(high) ? points(low) + " to " + points(high)
                : "unknown";
    }

    private void addTable(List<Integer> ranked) {
        lines.addAll(List.of("",
                "Points of winning chance given away per game, against "
                        + (grades.isExact() ? "perfect play."
                                : "estimated best play."),
                grades.isExact() ? "The yardstick is exact."
                        : "The yardstick is not exact: it may err itself.",
                ""));
        addRow("", "Lost", "95% interval");
        for (int player : ranked) {
            Mean lost = grades.lost(player);
            addRow(run.name(player), points(lost.value()),
                    interval(Math.max(0, lost.low()), lost.high()));
        }
        lines.add("");
    }

    private void addRow(String name, String lost, String interval) {
        lines.add(ArenaText.label(run, name)
                + String.format(Locale.ROOT, " %22s   %s", lost, interval));
    }

    private void addGap(int better, int worse) {
        Mean gap = grades.lostMore(worse, better);
        boolean real = games >= GAMES_FOR_A_CLAIM && gap.low() > 0;
        addWrapped(run.name(worse) + " gives away " + points(gap.value())
                + " more than " + run.name(better) + " ("
                + interval(gap.low(), gap.high()) + "): the difference "
                + (real ? "is real." : "may be luck.") + saving(gap));
    }

    /** Only for two exactly graded players do wins measure the same gap. */
    private String saving(Mean gap) {
        double rate = run.result().winRate(0).rate();
        long times = Math.round(
                rate * (1 - rate) / games
                        / (gap.standardError() * gap.standardError()));
        return run.players().size() == 2 && grades.isExact() && times > 1
                && games >= GAMES_FOR_A_CLAIM && gap.standardError() > 0
                        ? " Wins alone need " + Text.number(times)
                                + " times the games to be as sure."
                        : "";
    }

    private void addWrapped(String paragraph) {
        lines.addAll(Wrap.lines(paragraph, Host.WIDTH));
    }

    private void addWeaknesses(int player) {
        List<Weakness> weaknesses = grades.weaknesses(player);
        if (!weaknesses.isEmpty()) {
            lines.addAll(List.of("",
                    "Where " + run.name(player) + " loses most, per game:"));
        }
        weaknesses.stream().limit(KINDS_LISTED).forEach(weakness -> {
            WorstMove worst = WorstMove.of(weakness.worst());
            lines.add(String.format(Locale.ROOT, "%7s  %s (%.2f times)",
                    points(weakness.lost() / games), words(weakness),
                    (double) weakness.count() / games));
            lines.add("         The worst cost " + points(worst.lost()) + ": '"
                    + worst.played() + "' in place of '" + worst.better()
                    + "'.");
            lines.add("         dice advise --position "
                    + Shell.word(worst.position()));
        });
    }

    private static String words(Weakness weakness) {
        String dice = Text.dice(weakness.dice());
        return switch (weakness.kind()) {
            case BANKS_TOO_SOON -> "Banks where it should roll " + dice;
            case ROLLS_TOO_LONG -> "Rolls " + dice + " where it should bank";
            case BANKS_WRONG_DICE -> "Banks the wrong dice";
            case KEEPS_TOO_MANY -> "Keeps too many dice before it rolls on";
            case KEEPS_TOO_FEW -> "Keeps too few dice before it rolls on";
            case KEEPS_WRONG_DICE -> "Keeps the wrong dice before it rolls on";
            case TAKES_BAD_OFFER -> "Takes over where it should start afresh";
            case PASSES_GOOD_OFFER -> "Starts afresh where it should take over";
            case TOO_MANY_DICE -> "Picks too many dice";
            case TOO_FEW_DICE -> "Picks too few dice";
            case TOO_MANY_SIDES -> "Picks too many sides";
            case TOO_FEW_SIDES -> "Picks too few sides";
        };
    }
}
