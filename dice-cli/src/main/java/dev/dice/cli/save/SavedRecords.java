package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.app.history.History;
import dev.dice.app.history.HistoryEntry;
import dev.dice.cli.io.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** The {@link History} of the records on disk. An entry's id is its path. */
public final class SavedRecords {
    /** Room for the summaries of some 300,000 games. */
    private static final int MAX_KEPT_BYTES = 32 * 1024 * 1024;

    private final Saves saves;
    private final Path keptFile;
    private String kept = "";

    /**
     * Takes the data folder, and the folder for what can be worked out again.
     */
    public SavedRecords(Path data, Path cache) {
        saves = new Saves(data);
        keptFile = cache.resolve("history.txt");
    }

    /** Lists the records. Those changed since the last time are unread. */
    public History open() {
        try {
            kept = !Files.exists(keptFile) ? ""
                    : TextFile.read(keptFile, MAX_KEPT_BYTES, "It is a cache");
        } catch (IllegalArgumentException e) {
            log("Passing over {}: {}", e);
        }
        return new History(saves.all().stream()
                .map(file -> new HistoryEntry(file.toString(), played(file),
                        () -> RecordFile.text(file)))
                .toList(), kept);
    }

    /** Reads those, side by side. */
    public void readAll(History history) {
        if (history.unread() > 0) {
            history.entries().parallelStream().forEach(HistoryEntry::read);
        }
        keep(history);
    }

    /** Copying a file changes its date, so one in its name comes first. */
    private static long played(Path file) {
        return Saves.startOf(file).orElseGet(file.toFile()::lastModified);
    }

    /** Keeps what has been worked out. Failing costs only time. */
    public void keep(History history) {
        keep(history.toKeep());
    }

    void keep(String text) {
        try {
            if (!text.equals(kept)) {
                Files.createDirectories(keptFile.getParent());
                AtomicFile.removeDrafts(keptFile);
                AtomicFile.write(keptFile,
                        text.getBytes(StandardCharsets.UTF_8));
                kept = text;
            }
        } catch (IOException e) {
            log("Cannot write {}: {}", e);
        }
    }

    /** Returns the way to and from export files. */
    public Transfer transfer() {
        readAll(open());
        return new Transfer(saves, this);
    }

    String kept() {
        return kept;
    }

    private void log(String format, Exception problem) {
        LoggerFactory.getLogger(SavedRecords.class).debug(format, keptFile,
                problem.toString());
    }

    /**
     * Deletes an entry's record.
     *
     * @throws IllegalArgumentException if it is being played, or cannot be
     * deleted
     */
    public void delete(HistoryEntry entry) {
        saves.at(Path.of(entry.id())).delete();
    }
}
