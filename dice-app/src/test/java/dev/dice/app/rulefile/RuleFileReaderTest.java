package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Game;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleFileReaderTest {
    @ParameterizedTest
    @CsvSource({"target = 50, GREED", "preset = zilch, GREED",
            "target = 50;Max Dice = 9, NEW_DICE"})
    void knowsTheGameByTheKeys(String text, Game game) {
        assertEquals(game,
                RuleFileReader.read("r", text.replace(';', '\n')).game());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"# nothing|UTF-8|r holds no setting",
            "dice = 5|UTF-16|r is not UTF-8 text",
            "dice = 5|UTF-16LE|r is not UTF-8 text",
            "dice = 5 # \u00c5sa|windows-1252|r is not UTF-8 text",
            "{\\rtf1 dice = 5|UTF-8|r is rich text (RTF)",
            ";;dice: 5|UTF-8|r, line 3: Cannot read 'dice: 5'. Write one",
            "dice = \"5|UTF-8|line 1: Cannot read",
            "dice = \"5\" 6|UTF-8|line 1: Cannot read",
            "dice = # 5|UTF-8|line 1: Cannot read",
            "[rules];dice = 5|UTF-8|no sections",
            "dice = 5;dice = 6|UTF-8|line 2: dice is set twice",
            "max-dice = 5;opening = 50|UTF-8|a setting of A New Dice Game",
            "first-throw = 9000|UTF-8|No roll can reach"})
    void namesTheCause(String text, Charset savedAs, String words) {
        String decoded = new String(text.replace(';', '\n').getBytes(savedAs),
                StandardCharsets.UTF_8);
        String message = assertThrows(IllegalArgumentException.class,
                () -> RuleFileReader.read("r", decoded)).getMessage();
        assertTrue(message.contains(words), message);
    }
}
