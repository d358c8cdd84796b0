package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Game;
import dev.dice.core.Settings;
import dev.dice.core.fixtures.Fixtures;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleEntriesTest {
    private static Settings read(Game game, String pairs) {
        return RuleEntries
                .settings(game,
                        Stream.of(pairs.split(";"))
                                .map(pair -> new RuleEntry(pair.split("=")[0],
                                        pair.split("=")[1], "at " + pair))
                                .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"opening=50|greed opening=50",
                    "Opening=50;PRESET=Farkle|farkle opening=50",
                    "opening=50;pre-set=farkle|farkle opening=50",
                    "four and pair=1,500|greed four-and-pair=1500"})
    void settingsGoOnTopOfThePreset(String pairs, String rules) {
        assertEquals(Fixtures.greed(rules).settings(), read(Game.GREED, pairs));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"GREED|dice=5;Dice=6|at Dice=6: dice is set twice",
                    "GREED|opening=75|at opening=75: opening",
                    "NEW_DICE|preset=farkle|at preset=farkle: Unknown new-dice "
                            + "setting"})
    void aRefusalNamesThePlace(Game game, String pairs, String start) {
        String message = Fixtures.refusal(() -> read(game, pairs));
        assertTrue(message.startsWith(start), message);
    }

    @Test
    void anotherGamesSettingNamesThatGame() {
        MisplacedNameException misplaced =
                assertThrows(MisplacedNameException.class,
                        () -> read(Game.GREED, "max_dice=5"));
        assertEquals(Game.NEW_DICE, misplaced.game());
        assertEquals("at max_dice=5: max-dice is a setting of A New Dice Game.",
                misplaced.getMessage());
    }
}
