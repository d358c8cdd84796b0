package dev.dice.midlet.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyCodesTest {
    /**
     * The game actions are 1 up, 6 down, 2 left, 5 right, 8 fire, and 0
     * none.
     */
    @ParameterizedTest(name = "{0}")
    @CsvSource({"Nokia left, -6, 0, ACTION", "Nokia right, -7, 0, MENU",
            "Nokia up, -1, 1, UP", "Nokia right arrow, -4, 5, RIGHT",
            "Nokia fire, -5, 8, FIRE", "Motorola down, -6, 6, DOWN",
            "Motorola left arrow, -2, 2, LEFT", "Motorola left, -21, 0, ACTION",
            "Motorola right, -22, 0, MENU", "old Motorola left, 21, 0, ACTION",
            "old Motorola right, 22, 0, MENU", "Siemens left, -1, 0, ACTION",
            "Siemens right, -4, 0, MENU",
            "a soft key that is also fire, -7, 8, MENU",
            "a digit that is also an arrow, 50, 1, TWO", "star, 42, 11, ACTION",
            "hash, 35, 12, MENU", "unknown, -99, 0, OTHER"})
    void eachMakersCodeMeansItsKey(String name, int code, int gameAction,
            Key key) {
        assertEquals(key, KeyCodes.key(code, gameAction), name);
    }
}
