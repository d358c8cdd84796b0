package dev.dice.app.rulefile;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Game;
import dev.dice.core.greed.Preset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleNamesTest {
    @Test
    void aPresetGivenAsAGameLeadsToThatPreset() {
        assertEquals(Game.GREED, RuleNames.game("greed"));
        assertEquals(Game.NEW_DICE, RuleNames.game("New Dice"));
        MisplacedNameException misplaced = assertThrows(
                MisplacedNameException.class, () -> RuleNames.game("Zilch"));
        assertEquals("zilch is Greed with house rules.",
                misplaced.getMessage());
        assertEquals(Optional.of(Preset.ZILCH), misplaced.preset());
        assertTrue(refusal(() -> RuleNames.game("chess"))
                .startsWith("Unknown game 'chess'"));
    }

    @Test
    void aGameGivenAsAPresetLeadsToThatGame() {
        MisplacedNameException misplaced =
                assertThrows(MisplacedNameException.class,
                        () -> RuleNames.preset("new-dice"));
        assertEquals(Game.NEW_DICE, misplaced.game());
        assertEquals(Optional.empty(), misplaced.preset());
    }

    @Test
    void aKeyIsSpeltAsTheRulesSpellIt() {
        assertEquals("minimum-bank", RuleNames.key("Minimum Bank", Game.GREED));
        assertEquals("aaabb", RuleNames.key("ababb", Game.GREED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GREED    | exact finish   | Did you mean 'overshoot'?
            GREED    | on the board   | Did you mean 'opening'?
            GREED    | full house     | Did you mean the pattern 'aaabb'?
            GREED    | four of a kind | Did you mean the pattern 'aaaa'?
            GREED    | six ones       | Did you mean the pattern '111111'?
            GREED    | openin         | Did you mean 'opening'?
            GREED    | xyzzy          | such as 1155 or aaabb.
            NEW_DICE | aaabb          | 'aaabb' is a scoring pattern of Greed.
            NEW_DICE | opening        | opening is a setting of Greed.
            NEW_DICE | full house     | Unknown new-dice setting
            """)
    void anUnknownKeyGetsTheLikeliestMeaning(Game game, String typed,
            String words) {
        String message = refusal(() -> RuleNames.key(typed, game));
        assertTrue(message.contains(words), message);
    }
}
