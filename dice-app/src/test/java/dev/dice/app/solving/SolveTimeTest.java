package dev.dice.app.solving;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTimeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            facebook             | 2 | a minute or so | a few minutes
            facebook target=3500 | 2 | some seconds   | a minute or so
            facebook target=18000| 2 | a few minutes  | over 10 minutes
            facebook             | 3 | ''             | ''
            farkle-ten           | 2 | ''             | ''
            """)
    void growsWithTheTableAndIsLongerInABrowser(String rules, int players,
            String onAJvm, String inABrowser) {
        assertEquals(onAJvm, SolveTime.JVM.of(greed(rules), players));
        assertEquals(inABrowser, SolveTime.BROWSER.of(greed(rules), players));
    }
}
