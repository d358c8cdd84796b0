package dev.dice.app.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "0.09|0|true|average dice; no mistakes",
            "0.1|0.0004|false|lucky dice; no mistakes found",
            "-0.206|0.004|false|unlucky dice; choices cost under 1% of the "
                    + "chance to win",
            "0.4|0.125|true|very lucky dice; choices cost 13% of the chance "
                    + "to win",
            "-0.5|1.2|false|very unlucky dice; choices cost about 120% of "
                    + "the chance to win"})
    void sumsUpAGame(double luck, double lost, boolean exact, String words) {
        assertEquals("Ann: " + words + ".",
                Verdict.line("Ann", luck, lost, exact));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"0.155|0.259|Good dice added 15.5%; choices cost 25.9%.",
                    "-0.007|0|Bad dice cost 0.7%.",
                    "-0.0004|0.0004|The dice changed nothing."})
    void givesTheFigures(double luck, double lost, String words) {
        assertEquals(words, Verdict.figures(luck, lost));
    }
}
