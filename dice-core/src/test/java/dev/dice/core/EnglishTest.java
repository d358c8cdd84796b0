package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.lastHeard;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.newdice.NewDiceRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"basic|122334|Ann rolls 1 2 2 3 3 4.",
            "basic|223346|Ann rolls 2 2 3 3 4 6. Bust! No die scores.",
            "greed-300|122334|Ann rolls 1 2 2 3 3 4. Bust! A first roll "
                    + "must be " + "worth 300.",
            "basic|111234; roll; 234|Ann rolls 2 3 4. Bust! Ann loses 1,000.",
            "basic|111234; roll; 125; keep 5|Ann keeps 5 for 50 and risks "
                    + "1,050.",
            "greed|123456; roll|Ann keeps 1 2 3 4 5 6 for 1,000 and risks "
                    + "1,000. " + "Hot dice! All 6 roll again.",
            "facebook|223346; 223346; 223346; 223346; 223346|Ann rolls 2 2 "
                    + "3 3 4 "
                    + "6. Bust! No die scores. Third bust in a row: Ann "
                    + "pays 500 " + "and has -500.",
            "zilch target=50|111234; bank|Ann keeps 1 1 1 for 1,000. Ann banks "
                    + "1,000 and has 1,000. Final round: everyone else "
                    + "gets one " + "turn to beat 1,000.",
            "zilch target=50|111234; bank; 333246; bank|Bo keeps 3 3 3 for "
                    + "300. Bo "
                    + "banks 300 and has 300. Ann wins with 1,000!"})
    void announcesEveryRollKeepBankAndBust(String rules, String steps,
            String heard) {
        assertEquals(heard, lastHeard(greed(rules), steps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1|Ann picks 1 die.",
            "8; 5|Bo picks 5 sides.",
            "8; 5; 31353321; 52521253|Bo rolls 5 2 5 2 1 2 5 3: 3 x 5 = 15. Bo "
                    + "earns 3 and has 3.",
            "1; 2; 2; 2|Bo rolls 2: 1 x 2 = 2. Equal rolls: nobody earns "
                    + "anything.",
            "20; 2; 11111111112222222222|Ann rolls 1 1 1 1 1 1 1 1 1 1 2 2 "
                    + "2 2 2 2 " + "2 2 2 2: 10 x 2 = 20.",
            "1; 6; 6; 1; 1; 6; 1; 3|Ann rolls 3: 1 x 3 = 3. Ann earns 2 and "
                    + "has 7.",
            "21; 2; 111111111122222222222|Ann rolls 21 dice: 11 x 2 = 22.",
            "1; 200; 200; 1|Bo rolls 1: 1 x 1 = 1. Ann earns 199 and has "
                    + "199. Ann " + "wins with 199!"})
    void announcesPicksRollsAndRounds(String steps, String heard) {
        assertEquals(heard, lastHeard(NewDiceRules.STANDARD, steps));
    }

    @Test
    void anOpeningHasASentenceOfItsOwnForThoseWhoAsk() {
        assertEquals("Ann opens with 2.",
                English.of(new Fact.Opened(0, 2), "Ann").text());
    }

    @Test
    void refusesKindsFromOutsideTheLibrary() {
        assertEquals("Only this library makes facts.",
                refusal(() -> English.of(() -> 0, "Ann")));
        assertEquals("Only this library makes refusals.",
                refusal(() -> English.of(new Refusal() {
                })));
    }

    @Test
    void tellsWhoLeavesAndWhoSitsDown() {
        assertEquals("Ann resigns.",
                English.of(new Fact.Resigned(0), "Ann").text());
        assertEquals("Bo takes seat 2.",
                English.of(new Fact.Seated(1, Player.HUMAN), "Bo").text());
        assertEquals("Bo takes seat 1, played by clever.",
                English.of(new Fact.Seated(0, "clever"), "Bo").text());
    }
}
