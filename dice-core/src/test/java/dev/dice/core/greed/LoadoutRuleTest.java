package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutRuleTest {
    private static String explained(String settings) {
        List<String> text = greed("basic " + settings).explain();
        return text.get(text.size() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"loadout=odd|everyone brings odd",
        "loadout-8=2 x odd|player 8 brings 2 x odd",
        "loadout=fair loadout-2=odd|player 2 brings odd",
        "loadout=odd loadout-1=fair"
                + "|player 1 brings fair dice; everyone else brings odd"})
    void helpSaysWhoBringsWhat(String settings, String who) {
        assertEquals("Loaded dice: " + who + "; any other dice are fair. A "
                + "roll lists the dice in that order.", explained(settings));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"loadout=devils-head",
        "loadout=odd loadout-3=odd, devils-head, odd"})
    void helpTellsOfJokersIfAnyDieHasOne(String settings) {
        assertTrue(explained(settings).endsWith("It scores nothing alone."));
    }

    @Test
    void fairDiceAloneAreNoHouseRule() {
        assertEquals(greed("basic").explain(),
                greed("basic loadout=fair loadout-1=fair").explain());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "loadout-2=odd piggyback=on|loadout-2 and piggyback do not go "
                + "together: nobody may take over another's dice.",
        "loadout=6 x odd dice=5|loadout and dice do not go together: a turn "
                + "has only 5 dice."})
    void aClashNamesTheLoadout(String settings, String message) {
        assertEquals(message, refusal(() -> greed("basic " + settings)));
    }

    @ParameterizedTest
    @CsvSource({"-1", "8"})
    void onlyEightSeatsHaveDiceOfTheirOwn(int seat) {
        assertEquals("Seats 0 to 7 have a loadout, and " + seat + " has not.",
                refusal(() -> GreedSettings.loadout(seat)));
    }
}
