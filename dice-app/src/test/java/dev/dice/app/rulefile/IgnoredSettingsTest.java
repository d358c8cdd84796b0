package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.record.Positions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoredSettingsTest {
    private static IgnoredSettings of(String rules, String named) {
        return new IgnoredSettings(
                Positions.read(rules + " scores=0,0").rules(),
                setting -> setting.key().equals(named));
    }

    @Test
    void theOddsNameWhatWasChangedOrAskedFor() {
        assertEquals(List.of(
                "This look at one turn leaves out target, opening and ending.",
                "The chance of a bust leaves out first-throw.",
                "The table by dice left leaves out extend."),
                of("farkle first-throw=300 extend=on", "target").byTurnOdds());
        assertEquals(List.of(), of("greed minimum-bank=300", "").byTurnOdds());
        assertEquals(List.of("This look at one roll leaves out max-dice."),
                of("new-dice max-dice=2", "").byRollOdds());
    }

    @ParameterizedTest
    @CsvSource({"farkle, opening, opening", "greed-300, '', first-throw",
            "new-dice, target, target", "farkle, '', ", "farkle, straight, ",
            "zonk, dice, ", "new-dice, max-sides, "})
    void aScoreNamesOnlyRulesOfPlay(String rules, String named, String left) {
        assertEquals(left == null ? List.of()
                : List.of("A roll's score leaves out " + left + "."),
                of(rules, named).byScore());
    }
}
