package dev.dice.cli.save;

import dev.dice.cli.io.TextFile;
import dev.dice.core.record.BadRecordException;
import dev.dice.core.record.GameRecord;
import java.nio.file.Path;

/** Reads a record from a file, which it never changes. */
public final class RecordFile {
    static final int MAX_BYTES = 16 * 1024 * 1024;

    private RecordFile() {
    }

    /**
     * Returns the record.
     *
     * @throws IllegalArgumentException naming the file, the line and the
     * cause
     */
    public static GameRecord<?, ?> read(Path file) {
        return parse(file, text(file));
    }

    static String text(Path file) {
        return TextFile.read(file, MAX_BYTES, "A record has at most 16 MB");
    }

    static GameRecord<?, ?> parse(Path file, String text) {
        try {
            return GameRecord.read(text);
        } catch (BadRecordException e) {
            throw new IllegalArgumentException(
                    file + ", l" + e.getMessage().substring(1), e);
        }
    }
}
