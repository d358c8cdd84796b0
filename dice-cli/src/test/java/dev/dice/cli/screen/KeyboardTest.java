package dev.dice.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyboardTest {
    private static final int PATIENCE_MILLIS = 20_000;

    /** Returns the keys in what a terminal sends at once, up to its end. */
    private static String keysIn(String sent, boolean typing) {
        Keyboard keyboard = new Keyboard(
                NonBlocking.nonBlocking("test", new StringReader(sent) {
                    @Override
                    public boolean ready() {
                        return true;
                    }
                }));
        return Stream.generate(() -> keyboard.read(PATIENCE_MILLIS, typing))
                .takeWhile(key -> !key.is(Key.Kind.QUIT))
                .map(key -> key.is(Key.Kind.CHARACTER) ? key.text()
                        : key.kind() + key.text())
                .toList().toString();
    }

    @Test
    void readsEveryKeyInOrder() {
        assertEquals("[B, 1, UP, LEFT, ENTER, REDRAW, SUSPEND, ESCAPE]",
                keysIn("B1\033[A\033OD\n\f\032\033", false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033[3~", "\033[15~", "\033[1;2C", "\033[1;2Q",
            "\033O2Q", "\033[[A", "\033[2$", "\033q", "\033\033[C",
            "\033]11;rgb:0/0/0\007", "\033[<0;12;5M"})
    void anUnknownSequenceIsIgnoredWhole(String sequence) {
        assertEquals("[OTHER, 5]", keysIn(sequence + "5", false));
    }

    @Test
    void aPasteIsNeverKeysWhetherOrNotTheTerminalMarksIt() {
        assertEquals("[PASTEq\r1, b]",
                keysIn("\033[200~q\r1\033[201~b", false));
        assertEquals("[PASTEa quick note\recho hello\r]",
                keysIn("a quick note\recho hello\r", false));
        assertTrue(
                keysIn("\033[200~" + "q".repeat(Short.MAX_VALUE) + "\033[201~b",
                        false).matches("\\[PASTEq+, b]"));
    }

    @Test
    void fastTypingIsStillKeys() {
        assertEquals("[1, 5, b, ENTER, h]", keysIn("15b\rh", false));
        assertEquals("[Z, o, \u00eb, ENTER]", keysIn("Zo\u00eb\r", true));
    }
}
