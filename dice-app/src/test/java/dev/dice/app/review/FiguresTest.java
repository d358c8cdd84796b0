package dev.dice.app.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({"0.1234, +12.3%", "-0.0006, -0.1%", "-0.0004, 0.0%",
            "12.5, '+1,250.0%'"})
    void aChangeOfChanceHasASignOnlyIfItShows(double change, String words) {
        assertEquals(words, Figures.signed(change));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1234.5|+1,235|1,235 points",
            "-0.6|-1|1 point", "0.4|0|0 points"})
    void pointsAreWhole(double points, String signed, String counted) {
        assertEquals(signed, Figures.signedPoints(points));
        assertEquals(counted, Figures.points(points));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.4  | 0.4 | average dice; no mistakes.
            120  | 35  | good dice added 120 points; choices cost 35 points.
            -120 | 0   | bad dice cost 120 points; no mistakes.
            """)
    void aGameAloneIsSummedUpInPoints(double luck, double lost, String words) {
        assertEquals(words, Verdict.inPoints(luck, lost));
    }
}
