package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternKeysTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"BBAAA|aaabb|Full house", "c-c-f-f-f|aaabb|Full house",
                    "5 1,5 1|1155|1 1 5 5", "111111|111111|Six 1s", "5|5|A 5",
                    "aaaa|aaaa|Four alike", "face|abcd|Dice like 2 3 4 5"})
    void aKeyHasOneSpellingAndAName(String typed, String key, String label) {
        Setting<?> setting = greed("basic").settings().named(typed);
        assertEquals(GreedSettings.pattern(key), setting);
        assertEquals(key, setting.key());
        assertEquals(label, ((TextSetting<?>) setting).wording().label());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', value = {
            "aa1=50|never both", "17=50|from 1 to 6", "1111111=50|up to six",
            "stragiht=50|Did you mean 'straight'",
            "aabb=100 x face|no one face", "111222=2 x triple|no one face",
            "aaa=2 x triple|triple itself", "222=triple + 50|triple itself",
            "aaaa=lots|aaaa: 'lots' is no worth", "aaaa=752|multiple of 5"})
    void refusesWithTheCause(String setting, String cause) {
        String message = refusal(() -> greed("basic " + setting));
        assertTrue(message.contains(cause), message);
    }

    @Test
    void patternsAreListedInOneOrderAndCanBeUnset() {
        GreedRules rules = greed("basic 55=150 aaabb=900 1=50 aaaa=600");
        assertEquals(greed("basic aaaa=600 1=50 bbaaa=900 55=150"), rules);
        assertEquals("[aaaa, aaabb, 1, 55]",
                GreedSettings.patterns(rules.settings()).toString());
        assertEquals(greed("basic"), greed("basic 55=150")
                .with(GreedSettings.pattern("55"), PatternWorth.USUAL));
        assertTrue(refusal(() -> GreedSettings.pattern("target"))
                .contains("no pattern"));
        assertTrue(refusal(() -> newDice("").with(GreedSettings.pattern("1"),
                PatternWorth.OFF)).contains("another game"));
    }

    @Test
    void refusesTooManyPatterns() {
        assertTrue(refusal(() -> {
            Settings settings = greed("basic").settings();
            for (DistinctRoll roll : DistinctRoll.all(DiceSets.MAX_DICE)) {
                settings = settings.with(roll.dice().toString(), "off");
            }
        }).contains("at most 200 patterns"));
    }
}
