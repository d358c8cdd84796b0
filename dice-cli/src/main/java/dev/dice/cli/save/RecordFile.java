package dev.dice.cli.save;

import dev.dice.cli.io.TextFile;
import dev.dice.core.record.BadRecordException;
import dev.dice.core.record.GameRecord;
import java.nio.file.Path;

/** Reads a record from a file, which it never changes. */
public final class RecordFile {
    static final int MAX_BYTES = 16 * 1024 * 1024;
    static final String LIMIT = "A record has at most 16 MB";

    private RecordFile() {
    }

    /**
     * Returns the record.
     *
     * @throws IllegalArgumentException naming the file, the line and the cause
     */
    public static GameRecord<?, ?> read(Path file) {
        try {
            return GameRecord.read(TextFile.read(file, MAX_BYTES, LIMIT));
        } catch (BadRecordException e) {
            throw new IllegalArgumentException(
                    file + ", l" + e.getMessage().substring(1), e);
        }
    }
}
