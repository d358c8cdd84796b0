package dev.dice.cli.report;

import dev.dice.app.text.Columns;
import dev.dice.cli.io.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Lines up cells in columns. */
public final class TextTable {
    private TextTable() {
    }

    /**
     * Returns a line for each row. The first few columns start at the left, and
     * the others end at the right, as figures do.
     */
    public static List<String> lines(List<List<String>> rows, int leftAligned) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths,
                    i -> Math.max(widths[i], Columns.of(row.get(i))));
        }
        String between = Arrays.stream(widths).sum() + 2 * (widths.length - 1)
                > Host.WIDTH ? " " : "  ";
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner(between);
            for (int i = 0; i < widths.length; i++) {
                line.add(i < leftAligned ? Columns.left(row.get(i), widths[i])
                        : Columns.right(row.get(i), widths[i]));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
