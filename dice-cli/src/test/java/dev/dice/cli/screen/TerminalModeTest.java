package dev.dice.cli.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

/**
 * Over a terminal that, like JLine's on Windows, raises signals itself and has
 * an input thread to start and stop.
 */
class TerminalModeTest {
    private final List<String> calls = new ArrayList<>();
    private final ByteArrayOutputStream sent = new ByteArrayOutputStream();

    private Terminal terminal() throws IOException {
        Terminal real = new DumbTerminal(InputStream.nullInputStream(), sent);
        return (Terminal) Proxy.newProxyInstance(getClass().getClassLoader(),
                new Class<?>[] {Terminal.class}, (self, method, values) -> {
                    calls.add(method.getName());
                    return method.invoke(real, values);
                });
    }

    @Test
    void hearsControlCThroughTheTerminalAndStopsItsThreadAtTheEnd()
            throws IOException {
        Terminal terminal = terminal();
        TerminalMode mode = new TerminalMode(terminal);
        assertFalse(mode.isInterrupted());
        terminal.raise(Terminal.Signal.INT);
        assertTrue(mode.isInterrupted());
        mode.close();
        mode.whileEntered(() -> calls.add("draw"));
        assertTrue(calls.contains("resume"));
        assertEquals("close", calls.get(calls.size() - 1));
        assertEquals("\033[?2004h\033[?2004l",
                sent.toString(StandardCharsets.UTF_8));
    }
}
