package dev.dice.midlet.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.midlet.view.Key;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CursorTest {
    /** Buttons are 0 for the main one, then 1 and 2. */
    @ParameterizedTest
    @CsvSource({"6, 3, '', -1, 0", "6, 3, DOWN, 0, -1",
            "6, 3, DOWN DOWN, 3, -1", "6, 3, DOWN DOWN DOWN, -1, 1",
            "6, 6, DOWN DOWN DOWN, -1, 0", "4, 3, DOWN RIGHT DOWN, 3, -1",
            "6, 3, UP, -1, 1", "6, 3, UP UP, 3, -1", "6, 3, UP UP UP UP, -1, 0",
            "6, 3, LEFT, -1, 2", "1, 6, RIGHT RIGHT, -1, 1", "0, 6, UP, -1, 1",
            "0, 6, UP UP, -1, 0"})
    void arrowsReachEveryDieAndButton(int dice, int columns, String keys,
            int die, int button) {
        final int buttons = 3;
        Cursor cursor = new Cursor(dice, buttons, 0);
        Pattern.compile(" ").splitAsStream(keys).filter(key -> !key.isEmpty())
                .forEach(key -> cursor.move(Key.valueOf(key), columns));
        assertEquals(List.of(die, button),
                List.of(cursor.die(), cursor.button()));
    }
}
