package dev.dice.app.rulefile;

import dev.dice.app.help.ScoringTable;
import dev.dice.app.layout.Wrap;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rule set on one page: its name, what scores, and how it is played. */
public final class RuleSheet {
    private static final String INDENT = "  ";
    private static final String GAP = "   ";

    private RuleSheet() {
    }

    /** Returns the page, with no line wider than some columns. */
    public static List<String> lines(Rules<?, ?> rules, int width) {
        List<String> lines = new ArrayList<>(Wrap.lines(title(rules), width));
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

    /**
     * Returns the preset's name if the rules are a preset's, whatever their
     * target, and else the game's.
     */
    public static String title(Rules<?, ?> rules) {
        if (!(rules instanceof GreedRules greed)) {
            return rules.game().title();
        }
        return Stream.of(Preset.values())
                .filter(preset -> preset.rules().settings()
                        .with(GreedSettings.TARGET, greed.target())
                        .equals(greed.settings()))
                .findFirst().map(RuleSheet::name)
                .orElse(rules.game().title() + " with house rules");
    }

    private static String name(Preset preset) {
        return Stream.of(preset.toString().split("-")).map(Text::capitalise)
                .collect(Collectors.joining(" "));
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
