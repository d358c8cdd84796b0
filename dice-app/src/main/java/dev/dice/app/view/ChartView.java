package dev.dice.app.view;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * How a game went: chances of winning or, for one who plays alone, the score.
 *
 * @param title what it shows
 * @param inWords the chart for those who cannot see it
 * @param scale the labels of its top, middle and bottom
 * @param lines by player and then by time, from 0 at the bottom to 1
 * @param exact whether nothing in it is an estimate
 */
public record ChartView(String title, String inWords, List<String> scale,
        List<List<Double>> lines, boolean exact) {
    /** Charts chances. */
    public static ChartView ofChances(String title, String inWords,
            List<List<Double>> lines, boolean exact) {
        return new ChartView(title, inWords,
                List.of(new String[] {"100%", "50%", "0%"}), lines, exact);
    }

    /** Charts the scores that one player had, from the start to the end. */
    public static ChartView ofScores(String name, List<Integer> scores,
            int turns) {
        int least = 0;
        int most = 2;
        for (int score : scores) {
            least = Math.min(least, score);
            most = Math.max(most, score);
        }
        List<List<Double>> lines = new ArrayList<>();
        lines.add(new ArrayList<>());
        for (int score : scores) {
            lines.get(0).add((double) (score - least) / (most - least));
        }
        String[] scale = {Text.number(most), Text.number((most + least) / 2),
                Text.number(least)};
        return new ChartView(name + "'s score",
                "It came to " + Text.number(scores.get(scores.size() - 1))
                        + " in " + Text.count(turns, "turn") + ".",
                List.of(scale), lines, true);
    }
}
