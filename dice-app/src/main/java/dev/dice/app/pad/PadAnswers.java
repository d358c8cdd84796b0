package dev.dice.app.pad;

import dev.dice.ai.Advisor;
import dev.dice.app.platform.Computers;
import dev.dice.app.text.PlainText;
import dev.dice.app.view.ChartView;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers the questions of {@link PadAdvice}, and holds the form of both. A
 * question is its {@link Kind}, a total and the dice left, a line each, and
 * then the pad's record. The first under some rules takes seconds.
 */
public final class PadAnswers {
    private static final String NEXT = "\n";
    private static final int HEADING_LINES = 3;
    private static final String EXACT = "exact";

    private final Computers computers;
    private GreedRules rules;
    private PadOdds odds;

    /** What may be asked. */
    enum Kind {
        CHANCES, CHART, HINT
    }

    /** Takes the makers of advisors. */
    public PadAnswers(Computers computers) {
        this.computers = computers;
    }

    static String question(Kind kind, int total, int diceLeft, Pad pad) {
        return kind + NEXT + total + NEXT + diceLeft + NEXT
                + PadRecord.write(pad);
    }

    /** A table that comes with a question also serves those after it. */
    public PadMessage answer(PadMessage question) {
        List<String> lines = PlainText.lines(question.text());
        Pad pad = PadRecord.read(
                Text.join(NEXT, lines.subList(HEADING_LINES, lines.size())));
        if (!pad.rules().equals(rules) || question.numbers() != null) {
            // An advisor for two estimates any other number of players.
            Advisor<GreedState, GreedMove> advisor = computers.advisor(
                    pad.rules(), 2, question.numbers(), percent -> {
                    });
            odds = new PadOdds(players -> advisor);
            rules = pad.rules();
        }
        return switch (Kind.valueOf(lines.get(0))) {
            case CHANCES -> write(odds.chances(pad));
            case CHART -> write(PadChart.of(pad, odds));
            case HINT -> new PadMessage(hint(pad, Fields.number(lines.get(1)),
                    Fields.number(lines.get(2))), null);
        };
    }

    private String hint(Pad pad, int total, int diceLeft) {
        try {
            return Text.join(NEXT, new PadHints(pad, odds).of(total, diceLeft));
        } catch (IllegalArgumentException impossible) {
            return impossible.getMessage();
        }
    }

    private static PadMessage write(PadOdds.Chances chances) {
        return new PadMessage(chances.exact() ? EXACT : "",
                numbers(List.of(chances.bySeat())));
    }

    static PadOdds.Chances chances(PadMessage answer) {
        return new PadOdds.Chances(lists(answer.numbers()).get(0),
                answer.text().equals(EXACT));
    }

    private static PadMessage write(ChartView chart) {
        return new PadMessage((chart.exact() ? EXACT : "") + NEXT
                + chart.title() + NEXT + chart.inWords() + NEXT
                + Text.join(NEXT, chart.scale()), numbers(chart.lines()));
    }

    static ChartView chart(PadMessage answer) {
        List<String> lines = PlainText.lines(answer.text());
        return new ChartView(lines.get(1), lines.get(2),
                lines.subList(HEADING_LINES, lines.size()),
                lists(answer.numbers()), lines.get(0).equals(EXACT));
    }

    private static double[][] numbers(List<List<Double>> lists) {
        double[][] numbers = new double[lists.size()][lists.get(0).size()];
        for (int row = 0; row < numbers.length; row++) {
            for (int i = 0; i < numbers[row].length; i++) {
                numbers[row][i] = lists.get(row).get(i);
            }
        }
        return numbers;
    }

    private static List<List<Double>> lists(double[][] numbers) {
        List<List<Double>> lists = new ArrayList<>();
        for (double[] row : numbers) {
            List<Double> list = new ArrayList<>();
            for (double number : row) {
                list.add(number);
            }
            lists.add(list);
        }
        return lists;
    }
}
