package dev.dice.app.pad;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * How a pad's game went: everyone's chance of winning from the start to the
 * last entry that counts or, for one who plays alone, their score.
 *
 * @param title what it shows
 * @param inWords the chart for those who cannot see it
 * @param scale the labels of its top, middle and bottom
 * @param lines by seat and then by time, from 0 to 1
 * @param exact whether no chance in it is an estimate
 */
public record PadChart(String title, String inWords, List<String> scale,
        List<List<Double>> lines, boolean exact) {
    /** A longer game is sampled, so that its chart costs no more. */
    static final int MAX_MOMENTS = 150;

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
    public static PadChart of(Pad pad, PadOdds odds) {
        List<Pad> moments = moments(pad);
        if (pad.names().size() == 1) {
            return ofScore(pad, moments);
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
        return new PadChart("Chances of winning",
                lowPoint(pad, moments, odds)
                        + (exact ? "Every chance is exact, for the best play."
                                : "The chances are estimates, for the best "
                                        + "play."),
                List.of("100%", "50%", "0%"), lines, exact);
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

    private static PadChart ofScore(Pad pad, List<Pad> moments) {
        int least = 0;
        int most = 2;
        for (Pad moment : moments) {
            least = Math.min(least, moment.score(0));
            most = Math.max(most, moment.score(0));
        }
        List<Double> line = new ArrayList<>();
        for (Pad moment : moments) {
            line.add((double) (moment.score(0) - least) / (most - least));
        }
        return new PadChart(pad.names().get(0) + "'s score",
                "It came to " + Text.number(pad.score(0)) + " in " + Text.count(
                        moments.get(moments.size() - 1).size(), "turn") + ".",
                List.of(Text.number(most), Text.number((most + least) / 2),
                        Text.number(least)),
                List.of(line), true);
    }
}
