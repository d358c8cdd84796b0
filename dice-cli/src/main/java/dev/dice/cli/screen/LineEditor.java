package dev.dice.cli.screen;

import dev.dice.cli.io.Host;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;

/** Lets a person at a terminal edit a line, and recall earlier ones. */
public final class LineEditor {
    private static final String PROMPT = "> ";

    private LineEditor() {
    }

    /** Returns the source of typed lines, which gives nothing at their end. */
    public static Supplier<Optional<String>> of(Host host) {
        if (!host.terminal()) {
            return host::readLine;
        } else if (!SystemTerminal.CHARSET.equals(StandardCharsets.UTF_8)) {
            // The editor would garble names there.
            return () -> {
                host.out().print(PROMPT);
                host.flush();
                return host.readLine();
            };
        }
        // "350!" is no shell's history, and each pasted line is an entry.
        LineReader reader = LineReaderBuilder.builder()
                .terminal(SystemTerminal.get())
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .variable(LineReader.DISABLE_COMPLETION, true).build();
        return () -> {
            try {
                return Optional.of(reader.readLine(PROMPT));
            } catch (EndOfFileException | UserInterruptException e) {
                return Optional.empty();
            }
        };
    }
}
