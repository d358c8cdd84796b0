package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombinationsTest {
    @ParameterizedTest
    @CsvSource({"farkle, three pairs, 20", "farkle, four and a pair, 30",
        "farkle, two triples, 15", "basic, straight, 0",
        "farkle dice=5, straight, 0", "farkle dice=5, five 2s, 1"})
    void listsEachWayToMakeACombination(String rules, String name, long ways) {
        assertEquals(ways, greed(rules).scoring().combinations().stream()
                .filter(one -> one.name().equals(name)).count());
    }
}
