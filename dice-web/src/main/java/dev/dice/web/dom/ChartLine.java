package dev.dice.web.dom;

import java.util.List;

/** A line across a chart, as SVG takes it. */
public final class ChartLine {
    /** A chart's own units, as its markup has them. */
    public static final int SIZE = 1000;

    private ChartLine() {
    }

    /** Returns the points for some shares of the height, evenly spread. */
    public static String points(List<Double> shares) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < shares.size(); i++) {
            points.append(i * SIZE / Math.max(1, shares.size() - 1)).append(',')
                    .append((int) ((1 - shares.get(i)) * SIZE)).append(' ');
        }
        return points.toString();
    }
}
