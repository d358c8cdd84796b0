package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Game;
import dev.dice.core.Settings;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Preset;
import java.util.stream.Collectors;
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
    @CsvSource(delimiter = '|', value = {"opening=50|greed opening=50",
            "Opening=50;PRESET=Farkle|farkle opening=50",
            "opening=50;pre-set=farkle|farkle opening=50",
            "5 1 1=275;preset=zonk;aaaaa=usual|zonk 115=275 aaaaa=usual",
            "four and pair=1,500|greed four-and-pair=1500"})
    void settingsGoOnTopOfThePreset(String pairs, String rules) {
        assertEquals(Fixtures.greed(rules).settings(), read(Game.GREED, pairs));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "GREED|dice=5;Dice=6|at Dice=6: dice is set twice",
            "GREED|opening=77|at opening=77: opening",
            "GREED|aaabb=50;ababb=5|at ababb=5: aaabb is set twice, here as "
                    + "'ababb'",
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

    @Test
    void aPatternTooManyIsRefusedWithItsPlace() {
        String pairs = DistinctRoll.all(Preset.GREED.rules().dice()).stream()
                .map(roll -> roll.dice() + "=50")
                .collect(Collectors.joining(";"));
        String message = Fixtures.refusal(() -> read(Game.GREED, pairs));
        assertTrue(message.matches("at [1-6 ]+=50: .* at most 200 patterns."),
                message);
    }
}
