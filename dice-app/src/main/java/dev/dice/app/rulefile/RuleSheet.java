package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.app.help.ScoringTable;
import dev.dice.app.layout.Wrap;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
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
        List<String> paragraphs;
        if (rules instanceof GreedRules greed) {
            lines.add("");
            lines.addAll(table(ScoringTable.rows(greed.scoring()), width));
            paragraphs = greed.explainPlay();
        } else {
            paragraphs = rules.explain();
        }
        lines.add("");
        paragraphs.forEach(text -> lines.addAll(Wrap.lines(text, width)));
        return lines;
    }

    /** A narrow page loses the examples first, and then the columns. */
    private static List<String> table(List<ScoringTable.Row> rows, int width) {
        int labels = widest(rows, ScoringTable.Row::label);
        int points = widest(rows, ScoringTable.Row::points);
        List<String> lines = new ArrayList<>();
        for (ScoringTable.Row row : rows) {
            String brief = INDENT + padded(row.label(), labels) + GAP
                    + padded(row.points(), points);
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

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
