package dev.dice.app.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextChartTest {
    @Test
    void drawsEachChanceAtItsHeight() {
        final double even = 0.5;
        List<String> lines = TextChart.draw(List.of(even, 0.0, 1.0));
        assertEquals(List.of("100% |     **", " 50% |**.....", "  0% |  ***"),
                lines.stream().filter(line -> line.contains("*")).toList());
    }

    @Test
    void aLongGameStillFitsTheScreen() {
        assertTrue(TextChart.draw(Collections.nCopies(Fixtures.MAX_TURNS, 1.0))
                .stream().allMatch(line -> line.length() <= ReviewText.WIDTH));
    }
}
