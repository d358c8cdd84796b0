package dev.dice.app.review;

import dev.dice.app.text.Columns;
import java.util.ArrayList;
import java.util.List;

/** Draws a chance over time. */
final class TextChart {
    private static final int STEPS = 10;
    private static final String CORNER = "     +";
    private static final int WIDTH = ReviewText.WIDTH - CORNER.length();
    private static final int MAX_STRETCH = 3;

    private TextChart() {
    }

    static List<String> draw(List<Double> chances) {
        int columns = Math.min(WIDTH, (chances.size() - 1) * MAX_STRETCH + 1);
        List<String> lines = new ArrayList<>();
        for (int level = STEPS; level >= 0; level--) {
            String label = level * STEPS + "% |";
            StringBuilder line =
                    new StringBuilder(Columns.right(label, CORNER.length()));
            for (int column = 0; column < columns; column++) {
                double chance = chances.get((int) Math.round((double) column
                        * (chances.size() - 1) / Math.max(1, columns - 1)));
                line.append(Math.round(chance * STEPS) == level ? '*'
                        : 2 * level == STEPS ? '.' : ' ');
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add(CORNER + "-".repeat(columns));
        return lines;
    }
}
