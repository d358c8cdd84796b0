package dev.dice.app.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.ChartView;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.View;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.record.Rolls;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ChartedReviewsTest {
    private static String fates(List<BoardView.TableDie> dice) {
        return dice.stream().map(die -> die.fate().name().substring(0, 1))
                .collect(Collectors.joining());
    }

    @Test
    void givesTheChartAndEveryMistakeWithItsDice() {
        FakeFrontEnd front = FakeFrontEnd
                .typed(Style.BROWSER, "basic target=2000",
                        "111234; keep 1; bust; bust;".repeat(2 * 2)
                                + "111555; roll; 111234; bank")
                .act(Command.REVIEW);
        ReviewReport.Charted report =
                (ReviewReport.Charted) ((View.Review) front.controller().view())
                        .report();
        assertEquals("Ann won. Every chance is exact.", report.result());
        List<Double> chances = report.chart().lines().get(0);
        assertEquals(1, chances.get(chances.size() - 1));
        ReviewReport.Graded ann = report.players().get(0);
        assertEquals(2 * 2, ann.mistakes().stream().filter(
                slip -> slip.played().equals("Chose to keep 1 and roll 5 dice"))
                .count());
        ReviewReport.DrawnMistake worst = ann.mistakes().get(0);
        assertEquals(
                "Turn 1, 0 at stake|KTTTTT|Better to keep 1 1 1 and bank "
                        + "1,000|KKKLLL",
                String.join("|", worst.when(), fates(worst.playedDice()),
                        worst.better(), fates(worst.betterDice())));
        assertTrue(
                worst.cost().startsWith("-") && ann.luckText().startsWith("+"));
        assertEquals(List.of(), report.players().get(1).mistakes());
    }

    @Test
    void theChartIsThePersonsEvenIfTheComputerStarts() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.controller().start(new GameChoice(
                Fixtures.greed("basic target=500"), "Ann", List.of("coward"), 1,
                Rolls.TYPED, new Assistance(false, 0)));
        front.settle().enter("111234").settle().act(Command.REVIEW);
        ChartView chart = ((ReviewReport.Charted) ((View.Review) front
                .controller().view()).report()).chart();
        List<Double> chances = chart.lines().get(0);
        assertTrue(chart.toString().contains("Ann's chance to win"));
        assertEquals(0, chances.get(chances.size() - 1));
    }

    @Test
    void aloneTheCostliestChoiceComesFirst() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.controller()
                .start(new GameChoice(Fixtures.greed("basic rounds=2"), "Ann",
                        List.of(), Rolls.TYPED, new Assistance(false, 0)));
        front.settle().enter("666234; keep 6 6 6; 551; bank 5")
                .enter("111234; bank 1").act(Command.YES, Command.REVIEW);
        ReviewReport.Charted report =
                (ReviewReport.Charted) ((View.Review) front.controller().view())
                        .report();
        assertEquals("-900",
                report.players().get(0).mistakes().get(0).cost());
    }
}
