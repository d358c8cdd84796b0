package dev.dice.cli.report;

import dev.dice.app.history.GameSummary;
import dev.dice.app.history.HistoryEntry;
import dev.dice.app.history.Person;
import dev.dice.app.text.Columns;
import dev.dice.app.text.Wrap;
import dev.dice.cli.io.Host;
import dev.dice.core.text.Text;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The history in words. */
public final class HistoryText {
    private static final int BAR_WIDTH = 50;
    private static final int NAME_WIDTH = 24;
    private static final int DATE_LENGTH = "2000-01-01 00:00".length();

    private HistoryText() {
    }

    /** Returns an entry's lines, the first with its number. */
    public static List<String> entry(int number, HistoryEntry entry) {
        String start = String.format(Locale.ROOT, "%4d  ", number);
        String date = Instant.ofEpochMilli(entry.played())
                .atZone(ZoneId.systemDefault()).toLocalDateTime().toString()
                .substring(0, DATE_LENGTH).replace('T', ' ');
        GameSummary game = entry.summary().orElse(null);
        List<String> lines = new ArrayList<>();
        lines.add(start + date + "  " + (game == null ? "Damaged"
                : game.title() + (game.pad() ? ", score pad" : "")
                        + (game.finished() ? "" : ", unfinished")));
        Wrap.lines(game == null ? problem(entry) : game.scores(),
                Host.WIDTH - start.length())
                .forEach(line -> lines.add(" ".repeat(start.length()) + line));
        return lines;
    }

    /** Names a damaged entry's file and its fault. */
    public static String problem(HistoryEntry entry) {
        return Text.printable(entry.problem().contains(entry.id())
                ? entry.problem() : entry.id() + ": " + entry.problem());
    }

    /** Returns a table of people's figures. */
    public static List<String> people(List<Person> people) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("", Person.HEADINGS));
        for (Person person : people) {
            rows.add(row(Columns.shorten(person.name(), NAME_WIDTH),
                    person.figures()));
        }
        return TextTable.lines(rows, 1);
    }

    private static List<String> row(String name, List<String> figures) {
        return Stream.concat(Stream.of(name), figures.stream()).toList();
    }

    /** Draws a person's losses over time. */
    public static List<String> trend(Person person) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Games", "Given away a game; shorter is better", ""));
        for (Person.Period period : person.trend()) {
            rows.add(List.of(period.games(),
                    "#".repeat((int) Math.round(period.height() * BAR_WIDTH)),
                    period.text()));
        }
        return TextTable.lines(rows, 2);
    }
}
