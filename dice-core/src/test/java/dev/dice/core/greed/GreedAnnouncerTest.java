package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.lastHeard;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedAnnouncerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "basic|122334|Ann rolls 1 2 2 3 3 4.",
        "basic|223346|Ann rolls 2 2 3 3 4 6. Bust! No die scores.",
        "greed-300|122334|Ann rolls 1 2 2 3 3 4. Bust! A first roll must be "
                + "worth 300.",
        "basic|111234; roll; 234|Ann rolls 2 3 4. Bust! Ann loses 1,000.",
        "basic|111234; roll; 125; keep 5|Ann keeps 5 for 50 and risks 1,050.",
        "greed|123456; roll|Ann keeps 1 2 3 4 5 6 for 1,000 and risks 1,000. "
                + "Hot dice! All 6 roll again.",
        "facebook|223346; 223346; 223346; 223346; 223346|Ann rolls 2 2 3 3 4 "
                + "6. Bust! No die scores. Third bust in a row: Ann pays 500 "
                + "and has -500.",
        "zilch target=50|111234; bank|Ann keeps 1 1 1 for 1,000. Ann banks "
                + "1,000 and has 1,000. Final round: everyone else gets one "
                + "turn to beat 1,000.",
        "zilch target=50|111234; bank; 333246; bank|Bo keeps 3 3 3 for 300. Bo "
                + "banks 300 and has 300. Ann wins with 1,000!"})
    void announcesEveryRollKeepBankAndBust(String rules, String steps,
            String heard) {
        assertEquals(heard, lastHeard(greed(rules), steps));
    }
}
