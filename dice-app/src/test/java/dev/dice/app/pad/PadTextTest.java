package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.review.ReviewText;
import dev.dice.app.text.Columns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
