package dev.dice.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    private static final int PATIENCE_MILLIS = 20_000;

    /** Returns the keys in some bytes, up to the one that quits. */
    private static String keysIn(String typed) throws IOException {
        try (Terminal terminal = new DumbTerminal(
                new ByteArrayInputStream(
                        typed.getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream())) {
            Keyboard keyboard = new Keyboard(terminal);
            List<Object> keys = new ArrayList<>();
            assertThrows(QuitException.class,
                    () -> Stream.generate(() -> keyboard.read(PATIENCE_MILLIS))
                            .forEach(key -> keys.add(key.is(Key.Kind.LETTER)
                                    ? key.letter() : key.kind())));
            return keys.toString();
        }
    }

    @Test
    void readsEveryKeyInOrder() throws IOException {
        assertEquals("[b, 1, UP, LEFT, ENTER]", keysIn("B1\033[A\033OD\nQ2"));
    }

    @Test
    void deleteAndFunctionKeysSelectNoDie() throws IOException {
        assertEquals("[OTHER, OTHER]", keysIn("\033[3~\033[15~"));
    }
}
