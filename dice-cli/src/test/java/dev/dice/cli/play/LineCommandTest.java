package dev.dice.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineCommandTest {
    @ParameterizedTest
    @CsvSource({"B, bank", "k15, keep15", "b 1 5, bank 1 5", "r, roll",
        "Bank, Bank", "bb, bb", "8, 8"})
    void spellsOutAShortFormAlone(String typed, String whole) {
        assertEquals(whole, LineCommand.spellOut(typed));
    }

    @ParameterizedTest
    @CsvSource({"h, HINT", "?, HELP", "RULES, RULES", "Exit, QUIT", "q, QUIT",
        "r, ", "quit 5, "})
    void knowsTheCommandsThatAreNotMoves(String typed, LineCommand word) {
        assertEquals(Optional.ofNullable(word), LineCommand.of(typed));
    }
}
