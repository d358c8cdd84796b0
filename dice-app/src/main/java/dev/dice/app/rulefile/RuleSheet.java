package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.app.help.RuleHelp;
import dev.dice.app.help.ScoringTable;
import dev.dice.app.text.Columns;
import dev.dice.app.text.Wrap;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A rule set on one page: its name, what scores, and how it is played. */
public final class RuleSheet {
    private static final String INDENT = "  ";
    private static final String GAP = "   ";

    private RuleSheet() {
    }

    /** Returns the page, with no line wider than some columns. */
    public static List<String> lines(Rules<?, ?> rules, int width) {
        List<String> lines =
                new ArrayList<>(Wrap.lines(Games.name(rules), width));
        List<ScoringTable.Row> scoring = RuleHelp.scoring(rules);
        if (!scoring.isEmpty()) {
            lines.add("");
            lines.addAll(table(scoring, width));
        }
        lines.add("");
        for (String paragraph : RuleHelp.play(rules)) {
            lines.addAll(Wrap.lines(paragraph, width));
        }
        return lines;
    }

    /** A narrow page loses the examples first, and then the columns. */
    private static List<String> table(List<ScoringTable.Row> rows, int width) {
        int labels = widest(rows, ScoringTable.Row::label);
        int points = widest(rows, ScoringTable.Row::points);
        List<String> lines = new ArrayList<>();
        for (ScoringTable.Row row : rows) {
            String brief = INDENT + Columns.left(row.label(), labels) + GAP
                    + Columns.left(row.points(), points);
            String whole = row.example().isEmpty() ? brief
                    : brief + GAP + "as in " + row.example();
            if (brief.length() > width) {
                lines.addAll(
                        Wrap.lines(row.label() + ": " + row.points(), width));
            } else {
                lines.add((whole.length() > width ? brief : whole)
                        .stripTrailing());
            }
        }
        return lines;
    }

    private static int widest(List<ScoringTable.Row> rows,
            Function<ScoringTable.Row, String> column) {
        return rows.stream().map(column).mapToInt(String::length).max()
                .orElse(0);
    }
}
