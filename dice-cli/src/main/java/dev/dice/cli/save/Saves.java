package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Storage;
import dev.dice.cli.io.TextFile;
import dev.dice.core.Rules;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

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
            file = newFile(System.currentTimeMillis(), Long
                    .toHexString(ThreadLocalRandom.current().nextLong()));
        } else if (Files.isRegularFile(file) && file.toFile().length() > 0) {
            throw new IllegalArgumentException(file
                    + " exists already. Continue it with --resume, or save "
                    + "under another name.");
        }
        return at(file).claim();
    }

    /** Returns the place for a game that began at some time. */
    Path newFile(long millis, String id) {
        Path file = data.resolve(GAMES)
                .resolve(DateTimeFormatter.ofPattern(TIME, Locale.ROOT).format(
                        Instant.ofEpochMilli(millis)
                                .atZone(ZoneId.systemDefault()))
                        + "-" + id + EXTENSION);
        makeFolderOf(file);
        return file;
    }

    /** If this fails, so does the write that follows, and that says why. */
    private static void makeFolderOf(Path file) {
        try {
            Files.createDirectories(file.getParent());
        } catch (IOException e) {
            LoggerFactory.getLogger(Saves.class).debug("No folder for {}: {}",
                    file, e.toString());
        }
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
            return Optional.of(LocalDateTime
                    .from(DateTimeFormatter.ofPattern(TIME, Locale.ROOT).parse(
                            file.getFileName().toString(),
                            new ParsePosition(0)))
                    .atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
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
        return GameIndex.read(data.resolve(SETUP)).orElse("");
    }

    @Override
    public void rememberSetup(String text) {
        Path file = data.resolve(SETUP);
        try {
            makeFolderOf(file);
            AtomicFile.removeDrafts(file);
            AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            LoggerFactory.getLogger(Saves.class).debug("Cannot write {}: {}",
                    file, e.toString());
        }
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
            throw new IllegalArgumentException(
                    "Cannot use " + path + ": " + TextFile.reason(e) + ".", e);
        }
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return Optional.empty();
    }
}
