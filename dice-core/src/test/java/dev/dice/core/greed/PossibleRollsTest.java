package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PossibleRollsTest {
    private static final double ROUNDING = 1e-12;

    /** Returns the rolls of the last so many of five dice. */
    private static PossibleRolls rolls(String loadout, int dice) {
        return PossibleRolls.of(
                greed("basic dice=5 loadout=" + loadout).laterTurn(0, dice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"off|1|6", "off|2|21", "off|5|252",
        "5 x 1:1:0:0:0:0|3|4", "4 x fair, 3:1:0:0:0:0|2|12",
        "4 x fair, 3:1:0:0:0:0|3|42"})
    void onlyTheOrderAmongEqualDiceIsIgnored(String loadout, int dice,
            int count) {
        PossibleRolls rolls = rolls(loadout, dice);
        double sum = 0;
        for (int i = 0; i < rolls.size(); i++) {
            sum += rolls.chance(i);
        }
        assertEquals(count, rolls.size());
        assertEquals(1, sum, ROUNDING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "5 x 3:1:0:0:0:0|2|16|[1 1: 9, 1 2: 6, 2 2: 1]",
        "5 x j3:1:0:0:0:0|2|16|[2 2: 1, j 2: 6, j j: 9]",
        "4 x 3:1:0:0:0:0, 0:0:0:0:1:j2|2|12"
                + "|[1 5: 3, 1 j: 6, 2 5: 1, 2 j: 2]",
        "3 x 3:1:0:0:0:0, 0:0:0:0:0:1, 3:1:0:0:0:0|3|16"
                + "|[1 6 1: 9, 1 6 2: 6, 2 6 2: 1]"})
    void aRollWeighsItsFacesTimesItsOrders(String loadout, int dice, int total,
            String weights) {
        PossibleRolls rolls = rolls(loadout, dice);
        List<String> listed = new ArrayList<>();
        for (int i = 0; i < rolls.size(); i++) {
            listed.add(rolls.dice(i) + ": " + (int) rolls.weight(i));
            assertEquals(rolls.weight(i) / total, rolls.chance(i), ROUNDING);
        }
        listed.sort(null);
        assertEquals(weights, listed.toString());
    }
}
