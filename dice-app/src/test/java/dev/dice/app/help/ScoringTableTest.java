package dev.dice.app.help;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTableTest {
    private static List<String> rows(String rules) {
        return ScoringTable.rows(Fixtures.greed(rules).scoring()).stream().map(
                row -> (row.label() + ": " + row.points() + " " + row.example())
                        .strip())
                .toList();
    }

    @Test
    void farkleTakesARowForEachKindOfCombination() {
        assertEquals(List.of("Each 1: 100", "Each 5: 50", "Three 1s: 300",
                "Three 2s to 6s: 100 x the face", "Four alike: 1,000",
                "Five alike: 2,000", "Six alike: 3,000",
                "Straight: 1,500 1 2 3 4 5 6", "Three pairs: 1,500 1 1 2 2 3 3",
                "Four and a pair: 1,500 1 1 1 1 2 2",
                "Two triples: 2,500 1 1 1 2 2 2"), rows("farkle"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"zilch|Six alike: 8 x three alike",
                    "facebook|Five alike: 3 x three alike",
                    "zilch|Nothing in 6 dice: 500 2 2 3 3 4 6",
                    "kingdom-come|High straight: 750 2 3 4 5 6",
                    "basic triple-ones=600|Three 1s: 600"})
    void followsTheRules(String rules, String row) {
        assertTrue(rows(rules).contains(row), rows(rules).toString());
    }

    @Test
    void leavesOutWhatFiveDiceCannotRoll() {
        List<String> rows = rows("farkle dice=5");
        assertEquals("Five alike: 2,000", rows.get(rows.size() - 1));
    }
}
