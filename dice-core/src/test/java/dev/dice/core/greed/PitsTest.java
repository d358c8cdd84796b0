package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"700-795,9500-9950|700-795, 9500-9950",
                    "9,500 \u2013 9,950; 700-795|700-795, 9500-9950",
                    "700-795 9,500-9,950|700-795, 9500-9950",
                    "1,000-1,500,2,000-2,500|1000-1500, 2000-2500", "0-0|0-0",
                    "5-9; 5-7; 5-8|5-7, 5-8, 5-9", "OFF|off", "''|off"})
    void readsAsPeopleType(String typed, String printed) {
        assertEquals(printed, Pits.parse(typed).toString());
        assertEquals(Pits.parse(printed).hashCode(),
                Pits.parse(typed).hashCode());
    }

    @ParameterizedTest
    @ValueSource(strings = {"700", "795-700", "700-", "-700", "1-2-3", "a-b",
            "0-1000001", "1-2, 9"})
    void refusesWhatIsNoRange(String typed) {
        assertTrue(refusal(() -> Pits.parse(typed)).contains("as in 700-795"));
    }

    @Test
    void refusesTooMany() {
        assertTrue(refusal(() -> Pits.parse("1-2 ".repeat(Long.SIZE)))
                .contains("at most 50"));
    }

    @ParameterizedTest
    @CsvSource({"50, -1", "100, 300", "200, 500", "500, 500", "550, -1"})
    void findsTheFurthestEnd(int score, int end) {
        assertEquals(end, Pits.parse("200-500, 100-300").endAround(score));
    }
}
