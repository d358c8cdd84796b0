package dev.dice.app.pad;

import dev.dice.app.review.ReviewText;
import dev.dice.app.text.Columns;
import dev.dice.app.text.Wrap;
import dev.dice.app.view.ChartView;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A pad's sheet and chart in lines, none wider than a review's. */
public final class PadText {
    private static final int NAME_WIDTH = 12;
    private static final String GAP = "  ";
    private static final String TOTAL = "Total";
    private static final int OBJECTIONS_LISTED = 5;

    /** Bars from one eighth to a whole line. A space is no chance at all. */
    private static final String BARS =
            "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";

    private PadText() {
    }

    /** Returns the sheet, in blocks of as many players as fit. */
    public static List<String> sheet(Pad pad) {
        List<List<PadTurn>> rounds = PadSheet.rounds(pad);
        List<String> labels = new ArrayList<>(List.of("Round"));
        IntStream.rangeClosed(1, rounds.size())
                .forEach(round -> labels.add(String.valueOf(round)));
        labels.add(TOTAL);
        List<String> lines = new ArrayList<>();
        List<String> block = aligned(labels);
        for (int seat = 0; seat < pad.everyone().size(); seat++) {
            List<String> column = aligned(column(pad, rounds, seat));
            if (Columns.of(block.get(0) + GAP + column.get(0))
                    > ReviewText.WIDTH) {
                lines.addAll(block);
                lines.add("");
                block = aligned(labels);
            }
            for (int i = 0; i < block.size(); i++) {
                block.set(i, block.get(i) + GAP + column.get(i));
            }
        }
        lines.addAll(block);
        lines.replaceAll(String::stripTrailing);
        lines.addAll(remarks(pad));
        return lines;
    }

    private static List<String> column(Pad pad, List<List<PadTurn>> rounds,
            int seat) {
        List<String> cells = new ArrayList<>(List.of(name(pad, seat)));
        for (List<PadTurn> round : rounds) {
            cells.add(round.get(seat) == null ? "" : round.get(seat).text());
        }
        cells.add(Text.number(pad.score(seat)));
        return cells;
    }

    private static String name(Pad pad, int seat) {
        return Columns.shorten(pad.everyone().get(seat), NAME_WIDTH);
    }

    private static List<String> aligned(List<String> cells) {
        int width = cells.stream().mapToInt(Columns::of).max().orElse(0);
        return cells.stream().map(cell -> Columns.right(cell, width))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<String> remarks(Pad pad) {
        List<String> remarks = new ArrayList<>();
        for (int seat = 0; seat < pad.names().size(); seat++) {
            if (pad.isOut(seat)) {
                remarks.add(pad.names().get(seat) + " has left.");
            }
        }
        List<PadTurn> turns = pad.turns();
        List<PadTurn> flagged = turns.stream()
                .filter(turn -> !turn.objection().isEmpty()).toList();
        flagged.stream().limit(OBJECTIONS_LISTED)
                .forEach(turn -> remarks.add("! "
                        + pad.everyone().get(turn.seat()) + ", round "
                        + turn.round() + ": " + PadSheet.remark(turn)));
        if (flagged.size() > OBJECTIONS_LISTED) {
            int more = flagged.size() - OBJECTIONS_LISTED;
            remarks.add("! And " + Text.number(more) + " more.");
        }
        turns.stream().filter(turn -> !turn.counted()).findFirst()
                .ifPresent(turn -> remarks.add("( ) " + PadSheet.remark(turn)));
        return remarks.stream().flatMap(
                remark -> Wrap.lines(remark, ReviewText.WIDTH).stream())
                .toList();
    }

    /** Returns the chart: a row of bars for each player, from start to end. */
    public static List<String> chart(Pad pad, ChartView chart) {
        List<String> lines = new ArrayList<>(Wrap.lines(chart.title()
                + ", turn by turn; a full bar is " + chart.scale().get(0) + ":",
                ReviewText.WIDTH));
        List<String> names = aligned(IntStream.range(0, chart.lines().size())
                .mapToObj(seat -> name(pad, seat)).toList());
        for (int seat = 0; seat < names.size(); seat++) {
            String label = names.get(seat) + " |";
            lines.add(label + bars(chart.lines().get(seat),
                    ReviewText.WIDTH - Columns.of(label) - 1) + "|");
        }
        lines.addAll(Wrap.lines(chart.inWords(), ReviewText.WIDTH));
        return lines;
    }

    private static String bars(List<Double> shares, int width) {
        int columns = Math.min(width, shares.size());
        StringBuilder bars = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            int at = column * (shares.size() - 1) / Math.max(1, columns - 1);
            double share = shares.get(at);
            bars.append(share <= 0 ? ' '
                    : BARS.charAt((int) Math.max(0,
                            Math.round(share * BARS.length()) - 1)));
        }
        return bars.toString();
    }

    /** Returns the scores and chances of those who play, as phrases. */
    public static List<String> scores(Pad pad, PadOdds odds, int width) {
        List<String> phrases = new ArrayList<>();
        for (int seat = 0; seat < pad.names().size(); seat++) {
            if (!pad.isOut(seat)) {
                phrases.add(pad.names().get(seat) + " "
                        + Text.number(pad.score(seat))
                        + (pad.names().size() == 1 || pad.isOver() ? ""
                                : " (" + odds.chances(pad).words(seat)
                                        + ")"));
            }
        }
        return Wrap.phrases(phrases, "   ", width);
    }
}
