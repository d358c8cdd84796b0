package dev.dice.cli.save;

import dev.dice.app.history.History;
import dev.dice.app.history.HistoryEntry;
import java.nio.file.Path;

/** The {@link History} of the records on disk. An entry's id is its path. */
public final class SavedRecords {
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
        kept = Bookkeeping.read(keptFile, Bookkeeping.LARGE).orElse("");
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
        if (!text.equals(kept)) {
            Bookkeeping.write(keptFile, text);
            kept = text;
        }
    }

    /** Returns the way to and from export files. */
    public ExportImport transfer() {
        readAll(open());
        return new ExportImport(saves, this);
    }

    String kept() {
        return kept;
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
