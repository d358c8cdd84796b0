package dev.dice.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final int LIMIT = 40;
    private final Strategy<String, String> echo = (state, chance) -> state;

    @ParameterizedTest
    @ValueSource(strings = {"x", "\u00c5", "\ud83c\udfff", "\ud83d\udc00"})
    void aNameHasUpToFortyCharacters(String letter) {
        assertEquals(letter.repeat(LIMIT),
                Player.human(" " + letter.repeat(LIMIT)).name());
        assertEquals("A name has 1 to 40 characters, not 41.",
                Fixtures.refusal(() -> Player.human(letter.repeat(LIMIT + 1))));
    }

    @Test
    void refusesBlankNamesAndControlCharacters() {
        assertEquals("A name has 1 to 40 characters, not 0.",
                Fixtures.refusal(() -> Player.human(" ")));
        assertEquals("The name 'a?b' holds a control character.",
                Fixtures.refusal(() -> Player.human("a\u001bb")));
    }

    @Test
    void knowsWhatPlays() {
        assertTrue(Player.human("Ann").isHuman());
        assertFalse(Player.of("Bo", echo).isHuman());
        assertEquals("custom", Player.of("Bo", echo).strategyId());
        assertEquals("max-score",
                Player.of("Bo", "Max_Score", echo).strategyId());
        assertEquals("a".repeat(LIMIT),
                Player.of("Bo", "a".repeat(LIMIT), echo).strategyId());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Human", "a\"b",
        "a2345678901234567890123456789012345678901"})
    void refusesAnIdThatARecordCouldNotHold(String id) {
        assertThrows(IllegalArgumentException.class,
                () -> Player.of("Bo", id, echo));
    }

    @Test
    void playsTheSameUnderAnotherName() {
        Player<String, String> renamed =
                Player.of("Bo", "echo", echo).withName("Cy");
        assertEquals("Cy echo state", renamed + " " + renamed.strategyId() + " "
                + renamed.choose("state", null));
    }
}
