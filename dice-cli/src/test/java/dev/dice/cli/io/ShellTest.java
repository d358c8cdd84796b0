package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"',
            value = {"games/a-1.dice|games/a-1.dice", "my game|'my game'",
                    "$(x)'s|'$(x)'\\''s'"})
    void quotesOnlyWhatAShellWouldRead(String path, String word) {
        assertEquals(word, Shell.word(path, OperatingSystem.UNIX));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"C:\\games\\a.dice|C:\\games\\a.dice",
                    "C:\\Bo's & my.dice|\"C:\\Bo's & my.dice\"",
                    "a%OS%b|\"a\"^%\"OS\"^%\"b\""})
    void windowsTakesDoubleQuotes(String path, String word) {
        assertEquals(word, Shell.word(path, OperatingSystem.WINDOWS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UNIX    | ` a  b `            | [a, b]
            UNIX    | a "b c" 'd "e"' ''  | [a, b c, d "e", ]
            UNIX    | a\\ b "c\\"d" 'e\\' | [a b, c"d, e\\]
            UNIX    | $HOME * ; a>b       | [$HOME, *, ;, a>b]
            WINDOWS | C:\\py "my\\b t.py"  | [C:\\py, my\\b t.py]
            """)
    void splitsACommandAndExpandsNothing(OperatingSystem system, String command,
            String words) {
        assertEquals(words, Shell.split(command, system).toString());
    }
}
