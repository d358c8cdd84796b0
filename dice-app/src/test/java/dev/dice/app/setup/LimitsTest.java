package dev.dice.app.setup;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.platform.Style;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Rolls;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource({"greed, 4, SEEDED, true", "greed, 5, SEEDED, false",
            "greed, 2, TYPED, false",
            "new-dice max-dice=20 max-sides=20, 2, SEEDED, true",
            "new-dice max-dice=21 max-sides=20, 2, SEEDED, false",
            "new-dice max-dice=20 max-sides=21, 2, SEEDED, false"})
    void onlyThePhoneRefusesWhatItCannotShow(String text, int players,
            Rolls rolls, boolean fits) {
        Rules<?, ?> rules = Positions.read(text + " scores=0,0").rules();
        assertDoesNotThrow(
                () -> Limits.check(Style.BROWSER, rules, players, rolls));
        if (fits) {
            Limits.check(Style.KEYPAD, rules, players, rolls);
        } else {
            assertEquals("It is not a game for the phone.", refusal(
                    () -> Limits.check(Style.KEYPAD, rules, players, rolls)));
        }
    }
}
