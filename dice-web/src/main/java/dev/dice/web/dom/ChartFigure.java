package dev.dice.web.dom;

import dev.dice.app.view.ChartView;
import java.util.List;

/** Draws what the review's chart and the pad's have in common. */
public final class ChartFigure {
    /** A chart's own units, as its markup has them. */
    public static final int SIZE = 1000;

    private ChartFigure() {
    }

    /** Fills in the words around the chart whose ids start with a prefix. */
    public static void label(String prefix, ChartView chart) {
        Element.byId(prefix + "-chart-title").text(chart.title());
        Element.byId(prefix + "-chart-words").text(chart.inWords());
        for (int i = 0; i < chart.scale().size(); i++) {
            Element.byId(prefix + "-scale").child(i).text(chart.scale().get(i));
        }
    }

    /** Returns an SVG line through some shares of the height. */
    public static String points(List<Double> shares) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < shares.size(); i++) {
            points.append(i * SIZE / Math.max(1, shares.size() - 1)).append(',')
                    .append((int) ((1 - shares.get(i)) * SIZE)).append(' ');
        }
        return points.toString();
    }
}
