package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.view.ChartView;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadOddsTest {
    private static final String RULES = "basic target=2000";
    private static final PadOdds ODDS = Pads.odds(RULES);

    @ParameterizedTest
    @CsvSource({"0.347, true, 35%", "0.347, false, \u224835%",
            "0.004, true, <1%",
        "0.996, false, >99%", "0, true, 0%", "1, true, 100%"})
    void writesNoDoubtAsACertainty(double chance, boolean exact, String words) {
        assertEquals(words,
                new PadOdds.Chances(List.of(chance), exact).words(0));
    }

    @Test
    void twelveShareTheWinAndALeaverHasNone() {
        PadOdds.Chances chances = ODDS.chances(
                Pads.of(RULES, "a b c d e f g h i j k l", "0 1500 125 ~a"));
        assertEquals(1, chances.bySeat().stream()
                .mapToDouble(Double::doubleValue).sum(), Pads.ROUNDING);
        assertEquals(0, chances.of(0));
        assertEquals(Collections.max(chances.bySeat()), chances.of(1));
    }

    @ParameterizedTest
    @CsvSource({"Ada Bo, , 100, 5, Roll 5 dice", "Ada Bo, , 600, 2, Bank 600",
        "Ada Bo, 0 1950, 600, 2, Roll 2 dice", "Ada, , 100, 5, Roll 5 dice",
        "Ada, 1900, 100, 5, Bank 100"})
    void theHintMindsTheScores(String names, String entries, int total,
            int dice, String best) {
        String line = new PadHints(Pads.of(RULES, names, entries), ODDS)
                .of(total, dice).get(0);
        assertTrue(line.startsWith("Best: " + best + ":"), line);
    }

    @ParameterizedTest
    @CsvSource({"Ada,", "Ada Bo, 800", "Ada Bo Cy Di, 300 ~Cy"})
    void theTotalsToBankFromAgreeWithTheHints(String names, String entries) {
        PadHints hints = new PadHints(Pads.of(RULES, names, entries), ODDS);
        int from = (int) Text.parseNumber(hints.forTheTurn().get(2)
                .replace("3 dice left: bank from ", "").replace(".", ""));
        assertTrue(hints.of(from).get(2).startsWith("3 dice left: Bank"));
        assertTrue(hints.of(from - Fixtures.greed(RULES).pointStep()).get(2)
                .startsWith("3 dice left: Roll"));
    }

    @ParameterizedTest
    @CsvSource({"1000, 5, 'Take over 1,000'", "300, 1, Start"})
    void aTotalOfNothingAsksAboutTheBankOnOffer(String bank, int dice,
            String best) {
        String rules = RULES + " piggyback=on";
        String line = new PadHints(Pads.of(rules, "Ada Bo", bank),
                Pads.odds(rules)).of(0, dice).get(0);
        assertTrue(line.startsWith("Best: " + best), line);
    }

    @Test
    void theChartEndsWithTheWinAndNamesTheLowPoint() {
        ChartView chart = PadChart
                .of(Pads.of(RULES, "Ada Bo", "0 0 0 1900 2000 50"), ODDS);
        assertEquals(List.of(1.0, 0.0), chart.lines().stream()
                .map(line -> line.get(line.size() - 1)).toList());
        assertEquals(1, Collections.frequency(chart.lines().get(0), 1.0));
        assertTrue(chart.inWords()
                .startsWith("Ada's chance was lowest in round 3"));
        assertTrue(chart.inWords().endsWith("estimates, for the best play."));
    }

    @Test
    void aloneItChartsTheScoreAndALongGameIsSampled() {
        assertEquals("[[0.0, 0.25, 1.0]]",
                PadChart.of(Pads.of(RULES, "Ada", "500 1500"), ODDS).lines()
                        .toString());
        assertEquals(PadChart.MAX_MOMENTS + 1, PadChart
                .moments(Pads.of(RULES, "Ada",
                        "0 ".repeat(2 * PadChart.MAX_MOMENTS)))
                .size());
    }

    @Test
    void thereIsALineForEachNumberOfDice() {
        PadHints hints = new PadHints(Pads.of(RULES, "Ada Bo", null), ODDS);
        assertEquals(hints.forTheTurn().size(),
                hints.of(Fixtures.greed(RULES).target()).size());
        assertEquals(Fixtures.greed(RULES).dice(), hints.forTheTurn().size());
    }
}
