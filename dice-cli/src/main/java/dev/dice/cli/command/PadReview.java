package dev.dice.cli.command;

import dev.dice.app.games.Games;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadChart;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.pad.PadText;
import dev.dice.app.pad.PadWords;
import dev.dice.app.review.ReviewText;
import dev.dice.app.text.Wrap;
import dev.dice.app.view.ChartView;
import dev.dice.cli.io.Host;
import java.util.ArrayList;
import java.util.List;

/** What {@code review} says of a pad, whose dice are not known. */
final class PadReview {
    private PadReview() {
    }

    private record Named(String name) {
    }

    private record Report(boolean finished, List<Integer> scores,
            List<Named> players, boolean exact, double startChance,
            boolean followsSeed, List<List<Double>> chart) {
    }

    static void say(Host host, Pad pad, PadOdds odds, boolean json) {
        ChartView chart = PadChart.of(pad, odds);
        boolean alone = pad.names().size() == 1;
        if (json) {
            host.sayJson(new Report(pad.isOver(), pad.scores(),
                    pad.names().stream().map(Named::new).toList(),
                    chart.exact(), alone ? 1 : chart.lines().get(0).get(0),
                    false, alone ? List.of() : chart.lines()));
            return;
        }
        String outcome =
                pad.isOver() ? PadWords.result(pad) : "It is not finished.";
        List<String> lines = new ArrayList<>(Wrap.lines(
                Games.title(pad.rules()) + ", on a score pad. " + outcome,
                ReviewText.WIDTH));
        lines.add("");
        lines.addAll(PadText.sheet(pad));
        lines.add("");
        lines.addAll(PadText.chart(pad, chart));
        if (!pad.isOver() && !alone) {
            lines.addAll(PadText.scores(pad, odds, ReviewText.WIDTH));
        }
        lines.forEach(host::say);
    }
}
