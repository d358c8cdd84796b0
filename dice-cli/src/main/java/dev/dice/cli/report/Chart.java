package dev.dice.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws a chance over time. */
final class Chart {
    private static final int STEPS = 10;
    private static final int WIDTH = 72;
    private static final int MAX_STRETCH = 3;

    private Chart() {
    }

    static List<String> draw(List<Double> chances) {
        int columns = Math.min(WIDTH, (chances.size() - 1) * MAX_STRETCH + 1);
        List<String> lines = new ArrayList<>();
        for (int level = STEPS; level >= 0; level--) {
            StringBuilder line = new StringBuilder(
                    String.format(Locale.ROOT, "%3d%% |", level * STEPS));
            for (int column = 0; column < columns; column++) {
                double chance = chances.get((int) Math.round((double) column
                        * (chances.size() - 1) / Math.max(1, columns - 1)));
                line.append(Math.round(chance * STEPS) == level ? '*'
                        : 2 * level == STEPS ? '.' : ' ');
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add("     +" + "-".repeat(columns));
        return lines;
    }
}
