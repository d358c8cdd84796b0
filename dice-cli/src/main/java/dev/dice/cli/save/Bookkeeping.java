package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.cli.io.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * The files that only make life easier: the index, the last set-up and the
 * history's summaries. A game matters more, so failing is no error here.
 */
final class Bookkeeping {
    /** Room for the summaries of some 300,000 games. */
    static final int LARGE = 32 * 1024 * 1024;
    /** Room for a few lines. */
    static final int SMALL = 8192;

    private Bookkeeping() {
    }

    /** Nothing if the file is missing, damaged or over so many bytes. */
    static Optional<String> read(Path file, int maxBytes) {
        try {
            return !Files.exists(file) ? Optional.empty()
                    : Optional.of(TextFile.read(file, maxBytes, "Skipped"));
        } catch (IllegalArgumentException e) {
            log("read", file, e);
            return Optional.empty();
        }
    }

    static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            AtomicFile.removeDrafts(file);
            AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            log("write", file, e);
        }
    }

    /** No logger is kept, as starting one would delay the first prompt. */
    static void log(String verb, Path file, Exception problem) {
        LoggerFactory.getLogger(Bookkeeping.class).debug("Cannot {} {}: {}",
                verb, file, problem.toString());
    }
}
