package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternWorthTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"1,500|1500", "100xface|100 x face",
                    "Face \u00d7 100|100 x face", "2*TRIPLE|2 x triple",
                    "triple|1 x triple", "250 + triple|triple + 250",
                    "At-least 1 000|at least 1000", " WIN |win", "0|off",
                    "default|usual"})
    void readsAsPeopleTypeAndPrintsOneWay(String typed, String printed) {
        assertEquals(printed, PatternWorth.parse(typed).toString());
        assertEquals(PatternWorth.parse(typed), PatternWorth.parse(printed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"-50|is no worth", "triple - 50|is no worth",
                    "face + 100|is no worth", "2 x 3|is no worth",
                    "at least|is no worth", "101 x triple|1 to 100 times",
                    "100005|to 100,000", "99999999999|to 100,000",
                    "at least 0|from 5"})
    void refusesWithTheCause(String typed, String cause) {
        String message = refusal(() -> PatternWorth.parse(typed));
        assertTrue(message.contains(cause), message);
    }
}
