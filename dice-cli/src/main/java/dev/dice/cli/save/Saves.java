package dev.dice.cli.save;

import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Storage;
import dev.dice.cli.io.TextFile;
import dev.dice.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * The user's saved games and set-up, on disk. In the data folder,
 * {@code games/} holds the records that were given no name.
 */
public final class Saves implements Storage {
    static final String GAMES = "games";
    static final String EXTENSION = ".dice";

    /** How the name of a record in that folder starts. */
    private static final String TIME = "yyyy-MM-dd-HHmmss";
    private static final String SETUP = "setup.txt";

    private final Path data;
    private final GameIndex index;

    /** Where the player wants the next new game; null for a file of its own. */
    private Path named;
    private SaveFile current;

    /** Takes the data folder. */
    public Saves(Path data) {
        this.data = real(data);
        index = new GameIndex(this.data);
    }

    /** Names the file of the next new game. */
    public void saveNextAs(Path file) {
        named = file;
    }

    @Override
    public SaveSlot newSlot() {
        // A game that was cancelled before it was saved has not used the name
        // up.
        named = current != null && current.isWritten() ? null : named;
        Path file = named;
        if (file == null) {
            long id = ThreadLocalRandom.current().nextLong();
            file = newFile(System.currentTimeMillis(), Long.toHexString(id));
        } else if (Files.isRegularFile(file) && file.toFile().length() > 0) {
            throw new IllegalArgumentException(file
                    + " exists already. Continue it with --resume, or save "
                    + "under another name.");
        }
        return at(file).claim();
    }

    /**
     * Returns the slot in which an open file's game goes on: that file, unless
     * another is named, and then it is let go of.
     */
    public SaveSlot goOn(SaveFile file, Path saveAs) {
        if (saveAs == null || real(saveAs).equals(file.path())) {
            file.markPlayed();
            return file;
        }
        saveNextAs(saveAs);
        SaveSlot copy = newSlot();
        file.close(false);
        return copy;
    }

    /** Returns the place for a game that began at some time. */
    Path newFile(long millis, String id) {
        Path folder = data.resolve(GAMES);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            // The write that follows fails too, and says why.
            Bookkeeping.log("make", folder, e);
        }
        return folder.resolve(timeFormat().format(Instant.ofEpochMilli(millis))
                + "-" + id + EXTENSION);
    }

    private static DateTimeFormatter timeFormat() {
        return DateTimeFormatter.ofPattern(TIME, Locale.ROOT)
                .withZone(ZoneId.systemDefault());
    }

    /** Returns the slot of a record's file, not yet open. */
    public SaveFile at(Path file) {
        return new SaveFile(real(file), index, claimed -> current = claimed);
    }

    /** Returns the file that was claimed last. */
    public SaveFile current() {
        return current;
    }

    @Override
    public List<SaveSlot> unfinished() {
        return index.unfinished().stream()
                .filter(file -> !RecordFile.isPad(file)).<SaveSlot>map(this::at)
                .toList();
    }

    /**
     * Returns the pad to go on with: the latest unfinished, or one just over.
     */
    public Optional<Path> latestPad() {
        return Stream.concat(index.unfinished().stream(), last().stream())
                .filter(RecordFile::isPad).findFirst();
    }

    /** Returns every record, wherever it lies. */
    List<Path> all() {
        return index.all();
    }

    /** Returns when a game began, in milliseconds, if its file's name says. */
    static Optional<Long> startOf(Path file) {
        try {
            TemporalAccessor time = timeFormat()
                    .parse(file.getFileName().toString(), new ParsePosition(0));
            return Optional.of(Instant.from(time).toEpochMilli());
        } catch (DateTimeException | ArithmeticException e) {
            return Optional.empty();
        }
    }

    /** Returns the record that was played last. */
    public Optional<Path> last() {
        return index.last();
    }

    @Override
    public String recallSetup() {
        return Bookkeeping.read(data.resolve(SETUP), Bookkeeping.SMALL)
                .orElse("");
    }

    @Override
    public void rememberSetup(String text) {
        Bookkeeping.write(data.resolve(SETUP), text);
    }

    @Override
    public boolean isSmall() {
        return false;
    }

    /**
     * Follows links, so that one file has one lock and a save replaces no
     * link.
     */
    private static Path real(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw TextFile.cannot("use", path, e);
        }
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return Optional.empty();
    }
}
