package dev.dice.app.solving;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.record.Positions;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactLimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"greed target=20000|2|", "facebook|2|",
            "new-dice max-dice=50 max-sides=50|2|", "greed|3|two players",
            "greed target=20001|2|a target of 20,000",
            "greed 1=110 target=4000|2|",
            "greed 1=110 target=4010|2|steps of 10",
            "greed piggyback=on|2|piggyback", "farkle-ten|2|fixed rounds",
            "basic dice=5 bust-penalty=50000|2|third bust",
            "new-dice max-dice=51 max-sides=50|2|up to 50"})
    void namesTheLimitThatIsPassed(String rules, int players, String words) {
        Optional<String> limit = ExactLimits.passedBy(
                Positions.read(rules + " scores=0,0").rules(), players);
        assertTrue(words == null ? limit.isEmpty()
                : limit.orElse("").contains(words), limit::toString);
    }
}
