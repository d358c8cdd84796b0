package dev.dice.cli.save;

import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadRecord;
import dev.dice.cli.io.Shell;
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

    /** Returns the text of a game's record or a pad's. */
    public static String text(Path file) {
        return TextFile.read(file, MAX_BYTES, "A record has at most 16 MB");
    }

    /** Reads a game's record from the text of a file. */
    public static GameRecord<?, ?> parse(Path file, String text) {
        if (PadRecord.isPad(text)) {
            throw new IllegalArgumentException(file + " is a score pad. Open "
                    + "it with: dice pad --resume " + Shell.word(file));
        }
        try {
            return GameRecord.read(text);
        } catch (BadRecordException e) {
            throw inFile(file, e);
        }
    }

    /** Reads a pad's record from the text of a file. */
    public static Pad parsePad(Path file, String text) {
        if (!PadRecord.isPad(text)) {
            throw new IllegalArgumentException(file + " is not a score pad; "
                    + "one starts with 'dice-pad 1'. A game is continued with: "
                    + "dice play --resume " + Shell.word(file));
        }
        try {
            return PadRecord.read(text);
        } catch (IllegalArgumentException e) {
            throw inFile(file, e);
        }
    }

    /** Tells whether a file can be read, and holds a pad's record. */
    static boolean isPad(Path file) {
        try {
            return PadRecord.isPad(text(file));
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }

    /** Takes a fault that starts with its line. */
    private static IllegalArgumentException inFile(Path file,
            IllegalArgumentException fault) {
        return new IllegalArgumentException(
                file + ", l" + fault.getMessage().substring(1), fault);
    }
}
