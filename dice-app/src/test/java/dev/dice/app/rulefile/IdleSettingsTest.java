package dev.dice.app.rulefile;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdleSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dice=5 aaaaaa=50 | aaaaaa | [aaaaaa plays no part with 5 dice.]
            dice=5 straight=50 | straight | [straight plays no part with 5 \
            dice.]
            dice=5 aaaa=500 aaaaa=win | four-plus | [four-plus plays no part, \
            as each number of dice alike is set by itself.]
            aaaa=500 aaaaa=win | four-plus | []
            dice=5 aaaa=500 aaaaa=at-least-50 | four-plus | []
            dice=5 aaaaa=50  | aaaaa  | []
            rounds=3         | target | [target plays no part with fixed \
            rounds.]
            rounds=3         | dice   | []
            """)
    void aSettingThatWasAskedForInVainIsPointedOut(String rules, String asked,
            String notes) {
        assertEquals(notes, IdleSettings.notes(greed("basic " + rules),
                setting -> setting.key().equals(asked)).toString());
    }
}
