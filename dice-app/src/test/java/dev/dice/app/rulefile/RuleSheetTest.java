package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleSheetTest {
    private static final int PAGE = 76;

    @ParameterizedTest
    @CsvSource({"farkle, Farkle", "farkle target=500, Farkle", "greed, Greed",
            "kingdom-come target=10000, Kingdom Come",
            "basic straight=1000, Greed",
            "farkle opening=0, Greed with house rules"})
    void isHeadedByThePresetsName(String rules, String title) {
        assertEquals(title,
                RuleSheet.lines(Fixtures.greed(rules), PAGE).get(0));
    }

    @Test
    void givesTheScoringOnceAndThenTheOtherRules() {
        String page =
                String.join("\n", RuleSheet.lines(Preset.FARKLE.rules(), PAGE));
        assertTrue(page.matches(
                "(?s).*\n  Four alike +1,000\n.*as in 1 1 2 2 3 3\n.*first "
                        + "bank must be at least 500.*"),
                page);
        assertFalse(page.contains("four 2s"), page);
    }

    @Test
    void explainsANewDiceGame() {
        assertEquals(
                "A New Dice Game  "
                        + String.join(" ", NewDiceRules.STANDARD.explain()),
                String.join(" ", RuleSheet.lines(NewDiceRules.STANDARD, PAGE)));
    }

    @ParameterizedTest
    @CsvSource({"20", "40", "76"})
    void fitsThePage(int width) {
        for (Preset preset : Preset.values()) {
            for (String line : RuleSheet.lines(preset.rules(), width)) {
                assertTrue(line.length() <= width, line);
            }
        }
    }
}
