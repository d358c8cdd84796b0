package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.settings.TextSetting;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"250|, not 250.", "100,050|, not 100,050.",
                "327|, not 327.", "many|: 'many' is not a whole number."})
    void namesItsRange(String typed, String ending) {
        assertEquals(
                "triple-ones must be a multiple of 5 from 300 to 100,000"
                        + ending,
                Fixtures.refusal(() -> GreedSettings.TRIPLE_ONES.parse(typed)));
    }

    @Test
    void takesBothEndsOfItsRange() {
        Setting<Integer> lives =
                TextSetting.number("lives", "Busts allowed", 1, 2, 1);
        assertEquals(List.of(1, 2),
                List.of(lives.parse("1"), lives.parse("2")));
        assertEquals("lives must be a whole number from 1 to 2, not 0.",
                Fixtures.refusal(() -> lives.parse("0")));
        assertEquals("Busts allowed", lives.meaning());
    }

    @Test
    void readsAChoiceInAnyCase() {
        assertEquals(Ending.FINAL_ROUND,
                GreedSettings.ENDING.parse("Final_Round"));
    }

    @Test
    void offMeansZeroWhereZeroIsAllowed() {
        assertEquals(0, GreedSettings.STRAIGHT.parse(" Off"));
        assertTrue(Fixtures.refusal(() -> GreedSettings.TARGET.parse("off"))
                .contains("not a whole number"));
    }
}
