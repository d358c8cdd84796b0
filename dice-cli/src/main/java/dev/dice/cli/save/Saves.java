package dev.dice.cli.save;

import dev.dice.cli.io.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The user's saved games. Under the data folder, {@code games/} holds the
 * records that were given no name; {@code unfinished/} has a marker for each
 * game still open, wherever its record is; and {@code last} names the latest. A
 * marker is locked while its game is being played.
 */
public final class Saves {
    static final String GAMES = "games";

    private static final int MAX_MARKER = 8192;

    private final Path data;

    /** Takes the data folder. */
    public Saves(Path data) {
        this.data = data.toAbsolutePath().normalize();
    }

    /**
     * Returns a place for a new game: the file named, or else one of its own.
     *
     * @throws IllegalArgumentException if the file holds something already
     */
    public SaveFile create(Path named) {
        if (named == null) {
            String time = DateTimeFormatter
                    .ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
                    .format(LocalDateTime.now(ZoneId.systemDefault()));
            return open(data.resolve(GAMES)
                    .resolve(time + "-"
                            + Long.toHexString(
                                    ThreadLocalRandom.current().nextLong())
                            + ".dice"));
        }
        if (Files.isRegularFile(named) && named.toFile().length() > 0) {
            throw new IllegalArgumentException(named
                    + " exists already. Continue it with --resume, or save "
                    + "under another name.");
        }
        return open(named);
    }

    /**
     * Claims a record's file.
     *
     * @throws IllegalArgumentException if another game has it
     */
    public SaveFile open(Path file) {
        return claim(file).orElseThrow(() -> new IllegalArgumentException(file
                + " is being played in another window. Quit there first."));
    }

    /**
     * Claims the unfinished game that was saved last, passing over any that are
     * being played.
     */
    public Optional<SaveFile> lastUnfinished() {
        if (!Files.isDirectory(data.resolve("unfinished"))) {
            return Optional.empty();
        }
        try (Stream<Path> markers = Files.list(data.resolve("unfinished"))) {
            for (Path file : markers.flatMap(marker -> follow(marker).stream())
                    .sorted(Comparator
                            .comparingLong(
                                    (Path one) -> one.toFile().lastModified())
                            .reversed())
                    .toList()) {
                Optional<SaveFile> save = claim(file);
                if (save.isPresent()) {
                    return save;
                }
            }
        } catch (IOException e) {
            log().debug("No unfinished games: {}", e.toString());
        }
        return Optional.empty();
    }

    /** Returns the record that was played last. */
    public Optional<Path> last() {
        return follow(data.resolve("last"));
    }

    private Optional<Path> follow(Path marker) {
        try {
            return Optional.of(data.resolve(
                    TextFile.read(marker, MAX_MARKER, "It holds one path")))
                    .filter(Files::isRegularFile);
        } catch (IllegalArgumentException e) {
            log().debug("Passing over a marker: {}", e.getMessage());
            return Optional.empty();
        }
    }

    private Optional<SaveFile> claim(Path named) {
        Path file = real(named);
        Path home = real(data);
        // Relative where possible, so that the folder can be moved.
        byte[] pointer = (file.startsWith(home) ? home.relativize(file) : file)
                .toString().getBytes(StandardCharsets.UTF_8);
        return new SaveFile(file, data, pointer).lock();
    }

    /**
     * Follows links, so that one file has one marker and a save replaces no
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

    /** Tells whether a path leads to a claimed file. */
    public static boolean isSame(Path path, SaveFile file) {
        return real(path).equals(file.path());
    }

    /** Not a constant, as starting the logger would delay the first prompt. */
    private static Logger log() {
        return LoggerFactory.getLogger(Saves.class);
    }
}
