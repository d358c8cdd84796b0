package dev.dice.app.pad;

import dev.dice.app.view.ChartView;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Charts a pad, from the start to the last entry that counts. */
public final class PadChart {
    /** A longer game is sampled, so that its chart costs no more. */
    static final int MAX_MOMENTS = 150;

    private PadChart() {
    }

    /** Returns the moments that a pad's chart shows. */
    static List<Pad> moments(Pad pad) {
        List<Pad> steps = pad.steps();
        int last = steps.size() - 1;
        while (last > 0 && steps.get(last - 1).isOver()) {
            last--;
        }
        int gaps = Math.min(last, MAX_MOMENTS);
        List<Pad> moments = new ArrayList<>();
        for (int i = 0; i <= gaps; i++) {
            moments.add(steps.get(i * last / Math.max(1, gaps)));
        }
        return moments;
    }

    /** Charts a pad. This is slow work. */
    public static ChartView of(Pad pad, PadOdds odds) {
        List<Pad> moments = moments(pad);
        if (pad.names().size() == 1) {
            List<Integer> scores = new ArrayList<>();
            moments.forEach(moment -> scores.add(moment.score(0)));
            return ChartView.ofScores(pad.names().get(0), scores,
                    moments.get(moments.size() - 1).size());
        }
        List<List<Double>> lines = new ArrayList<>();
        boolean exact = true;
        for (int seat = 0; seat < pad.names().size(); seat++) {
            lines.add(new ArrayList<>());
            for (Pad moment : moments) {
                PadOdds.Chances chances = odds.chances(moment);
                lines.get(seat).add(chances.of(seat));
                exact &= chances.exact();
            }
        }
        String sureness = exact ? "Every chance is exact"
                : "The chances are estimates";
        return ChartView.ofChances("Chances of winning",
                lowPoint(pad, moments, odds) + sureness
                        + ", for the best play.",
                lines, exact);
    }

    private static String lowPoint(Pad pad, List<Pad> moments, PadOdds odds) {
        if (!pad.isOver()) {
            return "";
        }
        int winner = pad.seat();
        Pad worst = moments.get(moments.size() - 1);
        for (Pad moment : moments) {
            if (!moment.isOut(winner) && odds.chances(moment).of(winner)
                    < odds.chances(worst).of(winner)) {
                worst = moment;
            }
        }
        return pad.names().get(winner) + "'s chance was lowest in round "
                + Text.number(worst.round()) + ", at "
                + odds.chances(worst).words(winner) + ". ";
    }
}
