package dev.dice.app.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartViewTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 -500 1500 | 1,500 500 -500 | [[0.25, 0.0, 1.0]] | 1,500 in 2 turns
            0 0         | 2 1 0          | [[0.0, 0.0]]       | 0 in 1 turn
            """)
    void scoresFillTheChartFromTheLowestToTheHighest(String scores,
            String scale, String lines, String end) {
        List<Integer> all =
                IntStream.of(Fixtures.numbers(scores)).boxed().toList();
        ChartView chart = ChartView.ofScores("Ann", all, all.size() - 1);
        assertEquals("Ann's score", chart.title());
        assertEquals("It came to " + end + ".", chart.inWords());
        assertEquals(scale, String.join(" ", chart.scale()));
        assertEquals(lines, chart.lines().toString());
    }
}
