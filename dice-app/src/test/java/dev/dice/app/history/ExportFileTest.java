package dev.dice.app.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportFileTest {
    private static final int LONGEST_KEY = 80;

    private static ExportFile read(String lines) {
        return ExportFile.read("dice-export 1\n" + lines.replace(';', '\n'));
    }

    @Test
    void theTerminalTakesOnlyGamesAndTheirSummaries() {
        ExportFile games =
                read("item setup;|a;item game:1;|b;item history;|c;item rules")
                        .gamesOnly();
        assertEquals(Map.of("game:1", "b", "history", "c"), games.texts());
        assertTrue(games.damage().contains("cut off"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', quoteCharacter = '"', textBlock = """
            |a;end            / Line 2 belongs to no item.
            item game:1;end   / The game before line 3 is empty.
            item setup;end    / ""
            item game:;|a;end / Line 2 cannot be read: 'item game:'.
            what;|a           / Line 2 cannot be read: 'what'.
            """)
    void theFirstDamageIsNamed(String lines, String damage) {
        assertEquals(new ExportFile(Map.of(), damage), read(lines));
    }

    @Test
    void aKeyHasALimit() {
        String key = "a".repeat(LONGEST_KEY);
        assertEquals(Map.of(key, "b"),
                read("item " + key + ";|b;item a" + key + ";|c;end").texts());
    }
}
