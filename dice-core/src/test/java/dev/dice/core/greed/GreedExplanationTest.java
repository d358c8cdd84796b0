package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Setting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedExplanationTest {
    @Test
    void noSettingIsLeftOut() {
        GreedRules basic = greed("basic");
        for (Setting<?> setting : basic.settings().list()) {
            String other = Map
                    .of("dice", "5", "four-plus", "add", "hot-dice", "forced",
                            "ending", "final-round")
                    .getOrDefault(setting.key(), "950");
            List<String> changed =
                    basic.with(basic.settings().with(setting.key(), other))
                            .explain();
            assertNotEquals(basic.explain(), changed, setting.key());
            assertEquals(other.equals("950"),
                    changed.toString().contains("950"), setting.key());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"A 1: 100; a 5: 50.",
            "Four 1s: 2,000; four 2s: 400; four 3s: 600; four 4s: 800; "
                    + "four 5s: " + "1,000; four 6s: 1,200.",
            "Three pairs (as in 1 1 2 2 3 3): 1,500.",
            "Nothing (a roll of all the dice with no other combination, as "
                    + "in 2 2 " + "3 3 4 6): 500.",
            "Hot dice: once every die is kept, you may bank or roll them all "
                    + "again."})
    void groupsCombinations(String paragraph) {
        assertTrue(greed("zilch").explain().contains(paragraph));
    }

    @Test
    void isSilentOnRulesThatAreOff() {
        assertFalse(greed("basic").explain().toString()
                .contains("must be at least"));
        assertTrue(greed("basic").explain()
                .contains("The first to bank a total of 10,000 wins at once."));
    }

    @Test
    void playIsExplainedWithoutTheCombinations() {
        GreedRules rules = Preset.FARKLE.rules();
        assertTrue(rules.explain().containsAll(rules.explainPlay()));
        assertTrue(rules.explainPlay().toString()
                .contains("Your first bank must be at least 500."));
        assertFalse(rules.explainPlay().toString().contains("2,500"));
    }
}
