package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Positions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"farkle|The boxed game of Farkle",
            "farkle target=5000|Farkle with 1 change: Play to",
            "zilch dice=5 opening=500|Zilch with 2 changes: Dice, To get on "
                    + "the board",
            "new-dice max-dice=9|A New Dice Game with 1 change: Most dice"})
    void saysHowRulesDifferFromWellKnownOnes(String rules, String summary) {
        assertEquals(summary, RuleWords
                .summary(Positions.read(rules + " scores=0,0").rules()));
    }

    @Test
    void everyRowOfTheTableShowsDiceThatScore() {
        assertEquals(List.of("1", "5", "1 1 1", "2 2 2", "1 2 3 4 5 6"),
                RuleWords.scoring(Fixtures.greed("greed")).stream()
                        .map(row -> row.dice().toString()).toList());
        assertEquals(List.of(), RuleWords.scoring(NewDiceRules.STANDARD));
    }
}
