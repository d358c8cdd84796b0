package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"',
            value = {"games/a-1.dice|games/a-1.dice", "my game|'my game'",
                "$(x)'s|'$(x)'\\''s'"})
    void quotesOnlyWhatAShellWouldRead(Path path, String word) {
        assertEquals(word, Shell.word(path));
    }
}
