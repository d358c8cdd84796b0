package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.review.ReviewText;
import dev.dice.app.text.Columns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadTextTest {
    private static final int LONG = 40;

    @Test
    void theSheetExplainsItsMarks() {
        assertEquals("""
                Round   Ada      Bo  Cy
                    1  350!  10,000
                    2  bust  (bust)
                Total   350  10,000   0
                Cy has left.
                ! Ada, round 1: Counted, though the rules object. A first bank \
                takes 500
                points: 150 more needed.
                ( ) Past the end of the game, so not counted.""",
                String.join("\n", PadText.sheet(
                        Pads.of("farkle", "Ada Bo Cy", "~Cy 350 10000 0 0"))));
    }

    @Test
    void twelveLongNamesFitThePage() {
        Pad pad = Pads.of("basic target=500",
                "a b c d e f g h i j k l".replaceAll("\\w", "$0".repeat(LONG)),
                "0 ".repeat(2 * LONG) + "500");
        List<String> lines = new ArrayList<>(PadText.sheet(pad));
        assertTrue(lines.stream().filter(line -> line.startsWith("Total"))
                .count() > 1);
        lines.addAll(PadText.chart(pad,
                PadChart.of(pad, Pads.odds("basic target=500"))));
        lines.forEach(line -> assertTrue(
                Columns.of(line) <= ReviewText.WIDTH, line));
        assertEquals(1,
                lines.stream().filter(line -> line.endsWith("\u2588|"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ada Bo Cy | 100 ~Bo | Ada 100 (N)   Cy 0 (N)
            Ada Bo    | 100 500 | Ada 100   Bo 500
            Ada       | 100     | Ada 100
            """)
    void scoresHaveChancesWhileTheGameIsOpen(String names, String entries,
            String line) {
        String rules = "basic target=500";
        assertEquals(line,
                PadText.scores(Pads.of(rules, names, entries), Pads.odds(rules),
                        Integer.MAX_VALUE).get(0)
                        .replaceAll("\u2248\\d+%", "N"));
    }

    @ParameterizedTest
    @CsvSource({"5, ! Ada. round 5: .*", "7, ! And 2 more."})
    void onlyTheFirstObjectionsAreListed(int flagged, String last) {
        List<String> marked =
                PadText.sheet(Pads.of("basic", "Ada", "5 ".repeat(flagged)))
                        .stream().filter(line -> line.startsWith("!")).toList();
        assertTrue(marked.get(marked.size() - 1).matches(last),
                marked::toString);
    }

    @Test
    void aChartHasABarForEachMoment() {
        Pad pad = Pads.of("basic target=1000", "Ada", "500 500");
        assertEquals("Ada | \u2584\u2588|", PadText
                .chart(pad, PadChart.of(pad, Pads.odds("basic target=1000")))
                .get(1));
    }
}
