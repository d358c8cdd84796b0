package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Setting;
import dev.dice.core.settings.TextSetting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedExplanationTest {
    @Test
    void noSettingIsLeftOut() {
        GreedRules basic = greed("basic bust-penalty=50");
        for (Setting<?> setting : basic.settings().list()) {
            List<?> choices = ((TextSetting<?>) setting).choices();
            String other = Map.of("dice", "5", "pits", "1-950", "rounds", "7")
                    .getOrDefault(setting.key(),
                            setting.key().startsWith("loadout")
                                    ? "1:1:1:1:1:950"
                                    : choices.isEmpty() ? "950"
                            : choices.get(choices.size() - 1).toString());
            List<String> changed = basic.with(basic.settings()
                    .with("bust-penalty",
                            setting.key().equals("wipe") ? "0" : "50")
                    .with(setting.key(), other)).explain();
            assertFalse(basic.explain().containsAll(changed), setting.key());

            assertEquals(other.endsWith("950"),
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "first-throw=300|The keep from a turn's first roll must be worth at "
                + "least 300; a first roll that cannot reach it is a bust.",
        "hot-dice=forced|Hot dice: once every die is kept, you must roll "
                + "them all again, even if banking would win. A smaller keep "
                + "may be banked.",
        "hot-dice=strict|Hot dice: if every die of a roll can be kept, you "
                + "must keep them all and roll them all again, even if "
                + "banking would win.",
        "keep=all|You must keep the dice that score most; you may not leave "
                + "some to roll them again.",
        "confirm=on|A keep with three or more of one face cannot be banked: "
                + "confirm it by scoring on the next roll. A smaller keep "
                + "may be banked.",
        "extend=on|After you keep three or more of one face, later dice of "
                + "that face join them, until hot dice. They score what they "
                + "add to the group, or as usual if that is more.",
        "minimum-bank=350|Every bank must be at least 350, a winning one "
                + "too.",
        "overshoot=bust|You must hit 10,000 exactly. A keep that would take "
                + "you past it is not allowed, and a roll with no other keep "
                + "is a bust. An exact hit is never too small to bank.",
        "pits=0-500|Pits: while your score is within 0-500, you may bank "
                + "only a total that takes you past the end of that range.",
        "piggyback=on|Piggyback: after a bank, the next player may take over "
                + "instead of starting afresh, and roll the dice left with "
                + "that turn's total at stake. Whoever banked keeps the "
                + "points.",
        "piggyback=on opening=500|Piggyback: after a bank, the next player, "
                + "if on the board, may take over instead of starting "
                + "afresh, and roll the dice left with that turn's total at "
                + "stake. Whoever banked keeps the points.",
        "bust-penalty=500|A third bust in a row costs 500 points, even below "
                + "zero. Banking or paying restarts the count.",
        "bust-penalty=500 floor=on|A third bust in a row costs 500 points. "
                + "Banking or paying restarts the count.",
        "bust-penalty=500 floor=on|A penalty stops at 0.",
        "wipe=on|A third bust in a row sets your score to 0. That, or "
                + "banking, restarts the count.",
        "ending=final-round|When someone banks a total of 10,000, everyone "
                + "else gets one more turn. The highest total wins; of equal "
                + "totals, the one reached first.",
        "ending=equal-turns|When someone banks a total of 10,000, the round "
                + "is played out, so that all have had as many turns. The "
                + "highest total wins; of equal totals, the one reached "
                + "first.",
        "rounds=3|Everyone has 3 turns. The highest total wins; of equal "
                + "totals, the one reached first. One player may play alone, "
                + "for a high score."})
    void eachHouseRuleHasItsParagraph(String settings, String paragraph) {
        List<String> text = greed("basic " + settings).explain();
        assertTrue(text.contains(paragraph), text.toString());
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "aaabb=1500|Full house (as in 1 1 1 2 2): 1,500.",
            "aaabb=triple+50|Full house (as in 1 1 1 2 2): 1,050; (as in 1 "
                    + "1 2 2 2): 250;",
            "1234=200|1 2 3 4 together: 200.",
            "111111=win|Six 1s: wins the game at once.",
            "1=10|A 1: 10; a 5: 50.",
            "overshoot=bust pits=9500-10000|A pit that holds the target can "
                    + "never be left."})
    void patternsAreTold(String setting, String part) {
        List<String> text = greed("basic " + setting).explain();
        assertTrue(text.stream().anyMatch(line -> line.contains(part)),
                text.toString());
    }
}
