package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HostTest {
    private static List<String> linesOf(String input) {
        Host host =
                new Host(new StringReader(input), null, null, Map.of(), false);
        return Stream.generate(host::readLine).takeWhile(Optional::isPresent)
                .map(Optional::get).toList();
    }

    @Test
    void readsLinesAsWindowsSavesThem() {
        assertEquals(List.of("roll", "", "bank"),
                linesOf("\ufeffroll \r\n\r\n\tbank"));
    }

    /**
     * Stands in for the console of JDK 22 and later.
     *
     * @param isTerminal whether a person sits at it
     */
    public record NewConsole(boolean isTerminal) {
    }

    @Test
    void aConsoleIsATerminalUnlessItSaysOtherwise() {
        assertFalse(Host.isTerminal(Object.class, null));
        assertTrue(Host.isTerminal(Object.class, new Object()));
        assertTrue(Host.isTerminal(NewConsole.class, new NewConsole(true)));
        assertFalse(Host.isTerminal(NewConsole.class, new NewConsole(false)));
    }

    @Test
    void refusesALineThatNeverEnds() {
        final int limit = 1_000_000;
        assertEquals(limit, linesOf("1".repeat(limit)).get(0).length());
        assertTrue(Fixtures.refusal(() -> linesOf("1".repeat(limit + 1)))
                .contains("at most 1,000,000"));
    }
}
