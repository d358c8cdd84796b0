package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleFileReaderTest {
    private static Rules<?, ?> read(String lines) {
        return RuleFileReader.read("r", lines.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource({"target = 50, GREED", "preset = zilch, GREED",
            "target = 50;Max Dice = 9, NEW_DICE"})
    void knowsTheGameByTheKeys(String text, Game game) {
        assertEquals(game, read(text).game());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {";# nothing|r holds no setting",
            ";;dice: 5|r, line 3: Cannot read 'dice: 5'. Write one",
            "dice = \"5|line 1: Cannot read",
            "dice = \"5\" 6|line 1: Cannot read",
            "dice = # 5|line 1: Cannot read", "[rules];dice = 5|no sections",
            "dice = 5;dice = 6|line 2: dice is set twice",
            "max-dice = 5;opening = 50|a setting of A New Dice Game",
            "first-throw = 9000|No roll can reach"})
    void namesTheCause(String text, String words) {
        String message =
                assertThrows(IllegalArgumentException.class, () -> read(text))
                        .getMessage();
        assertTrue(message.contains(words), message);
    }

    @Test
    void quotesOfAnyKindAndCommentsAreLeftOut() {
        assertEquals(read("ending = final-round;dice = 5"),
                read("\u201cending\u201d = 'final-round' # ours;dice = 5 # !"));
        assertTrue(RuleFileReader.accepts("dice = 5"));
        assertFalse(RuleFileReader.accepts("dice-record 1"));
    }
}
