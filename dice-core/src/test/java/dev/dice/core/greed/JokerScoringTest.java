package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JokerScoringTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic|2 2 j|200 = three 2s (200)",
        "basic|2 2 j 5 3|250 = a 5 (50) + three 2s (200)",
        "basic|2 2 3 3 j j|500 = three 3s (300) + three 2s (200)",
        "basic|4 j j j|400 = three 4s (400)",
        "basic|1 j|100 = a 1 (100)",
        "basic|j j j|0",
        "basic four-plus=double|6 j j j|1,200 = four 6s (1,200)",
        "basic low-straight=500 high-straight=750|2 3 4 5 j"
                + "|750 = high straight (750)",
        "basic low-straight=750 high-straight=500|2 3 4 5 j"
                + "|750 = low straight (750)"})
    void jokersMakeTheRichestCombinations(String rules, String roll,
            String score) {
        assertEquals(score,
                greed(rules).scoring().best(Dice.parse(roll)).toString());
    }

    @ParameterizedTest
    @CsvSource({"basic, 2 2 j 3", "basic, 2 2 j j", "basic, 1 5 j",
        "basic aa=50, 2 j", "basic nothing=500, 2 3 4 6 6 j"})
    void aKeepWithADieOrAJokerLeftOverIsWorthNothing(String rules,
            String kept) {
        assertEquals(0, greed(rules).scoring().worthOfKeep(Dice.parse(kept)));
    }
}
