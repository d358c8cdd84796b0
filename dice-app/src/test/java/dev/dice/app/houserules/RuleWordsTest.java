package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.help.RuleHelp;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Positions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"farkle|The boxed game of Farkle.",
            "farkle target=5000|Like Farkle. Play to: 5,000.",
            "zilch dice=5 nothing=0 target=50 opening=50 keep=all confirm=on|"
                    + "Like Zilch. Dice: 5. Play to: 50. Nothing at all: off. "
                    + "To get on the board: 50. Scoring dice: all. 1 more "
                    + "change.",
            "greed aaabb=1500 111111=win|Like Greed. Full house: 1,500. "
                    + "Six 1s: wins the game.",
            "farkle-ten aaaaaa=usual aaaa=2 x triple|Like Farkle Ten. "
                    + "Four alike: 2 times three alike. Six alike: as usual.",
            "new-dice max-dice=9|Like A New Dice Game. Most dice: 9."})
    void saysHowRulesDifferFromWellKnownOnes(String rules, String summary) {
        assertEquals(summary, RuleWords
                .summary(Positions.read(rules + " scores=0,0").rules()));
    }

    @Test
    void everyPresetIsListedOnceWithItsFamily() {
        assertEquals(
                List.of("Classic: Greed", "By country: Tiotusen",
                        "On screen: Zilch", "Another game: A New Dice Game"),
                RuleWords.groups().stream().map(group -> group.heading() + ": "
                        + group.members().get(0).name()).toList());
        assertEquals(Preset.values().length + 1, RuleWords.builtIn().size());
    }

    @Test
    void everyRowOfTheTableShowsDiceThatScore() {
        assertEquals(List.of("1", "5", "1 1 1", "2 2 2", "1 2 3 4 5 6"),
                RuleHelp.scoring(Fixtures.greed("greed")).stream()
                        .map(row -> row.dice().toString()).toList());
        assertEquals(List.of(), RuleHelp.scoring(NewDiceRules.STANDARD));
    }
}
