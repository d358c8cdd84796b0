package dev.dice.web.pad;

import dev.dice.app.pad.Pad;
import dev.dice.app.view.ChartView;
import dev.dice.core.greed.PadState;
import dev.dice.core.text.Text;
import dev.dice.web.dom.ChartFigure;
import dev.dice.web.dom.Element;
import java.util.Optional;
import java.util.function.IntConsumer;

/** What follows the win: the chart of chances, and the rematch. */
final class EndPanel {
    private final IntConsumer rematch;

    /** Takes what to do with the seat that is to start a rematch. */
    EndPanel(IntConsumer rematch) {
        this.rematch = rematch;
    }

    void draw(Pad pad, Optional<ChartView> ready) {
        if (!pad.isOver()) {
            return;
        }
        Element starters = Element.byId("pad-starters").resize(
                pad.everyone().size(), seat -> Element.create("button")
                        .onMove(() -> rematch.accept(seat)));
        for (int seat = 0; seat < starters.size(); seat++) {
            starters.child(seat).text(pad.everyone().get(seat))
                    .show(pad.playsRematch(seat));
        }
        Element.byId("pad-chart").flag("aria-busy", ready.isEmpty());
        Element.byId("pad-chart-words").text("Going through the game...");
        ready.ifPresent(chart -> draw(pad, chart));
    }

    private static void draw(Pad pad, ChartView chart) {
        ChartFigure.label("pad", chart);
        Element legend = Element.byId("pad-legend").resize(chart.lines().size(),
                seat -> Element.create("li"));
        for (int seat = 0; seat < PadState.MAX_PLAYERS; seat++) {
            boolean plays = seat < chart.lines().size();
            Element.byId("pad-lines").child(seat).attribute("points",
                    plays ? ChartFigure.points(chart.lines().get(seat)) : "");
            if (plays) {
                legend.child(seat).text(pad.names().get(seat) + " "
                        + Text.number(pad.score(seat)));
            }
        }
    }
}
