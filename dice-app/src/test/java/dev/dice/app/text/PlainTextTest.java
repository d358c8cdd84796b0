package dev.dice.app.text;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlainTextTest {
    private static final String AGAIN = "; save it as plain text in UTF-8.";

    @Test
    void aFileOfAnotherKindIsNamedWithTheCure() {
        assertDoesNotThrow(() -> PlainText.check("r", "dice = 5", false));
        assertEquals("r is not UTF-8 text" + AGAIN,
                refusal(() -> PlainText.check("r", "dice = 5", true)));
        assertEquals("r is not UTF-8 text" + AGAIN,
                refusal(() -> PlainText.check("r", "\0d\0i", false)));
        assertEquals("r is rich text (RTF)" + AGAIN,
                refusal(() -> PlainText.check("r", "{\\rtf1 dice}", false)));
    }

    @Test
    void aFileMayReachItsLimitButNotPassIt() {
        assertDoesNotThrow(() -> PlainText.checkSize("r", 1, 1, "One byte"));
        assertEquals("r is too large. One byte.",
                refusal(() -> PlainText.checkSize("r", 2, 1, "One byte")));
    }

    @Test
    void linesMayEndInAnyWay() {
        assertEquals(List.of("a", "b", "c", "", "d"),
                PlainText.lines("a\r\nb\rc\n\nd"));
    }
}
