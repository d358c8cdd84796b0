package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.cli.io.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Which games there are, wherever their records lie. In the data folder,
 * {@code unfinished/} has a marker for each game still open, {@code recent}
 * puts the markers in the order played, and {@code last} names the latest game.
 * {@code named/} has a marker for each record outside {@code games/}, for good.
 * A file's date decides nothing, as copying and wrong clocks change it.
 */
final class GameIndex {
    private static final int MAX_BYTES = 8192;
    private static final int MAX_RECENT = 100;

    private static final String NAMED = "named";

    private final Path data;

    /** Takes the data folder, with its links followed. */
    GameIndex(Path data) {
        this.data = data;
    }

    /** Relative where possible, so that the folder can be moved. */
    private byte[] pointer(Path file) {
        return (file.startsWith(data) ? data.relativize(file) : file).toString()
                .getBytes(StandardCharsets.UTF_8);
    }

    private Path marker(Path file) {
        return data.resolve("unfinished")
                .resolve(UUID.nameUUIDFromBytes(pointer(file)).toString());
    }

    /**
     * Makes a game the latest. With no usable data folder, it goes
     * unlisted.
     */
    void played(Path file) {
        Path marker = marker(file);
        try {
            opened(file);
            if (!file.startsWith(data.resolve(Saves.GAMES))) {
                Files.createDirectories(data.resolve(NAMED));
                Files.write(namedMarker(file), pointer(file));
            }
            replace("last", pointer(file));
            replace("recent",
                    Stream.concat(Stream.of(marker.getFileName().toString()),
                            recent().stream()).distinct().limit(MAX_RECENT)
                            .collect(Collectors.joining("\n"))
                            .getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            log().debug("Cannot list {}: {}", file, e.toString());
        }
    }

    /** Lists a game as unfinished, behind those that were played here. */
    void opened(Path file) throws IOException {
        Files.createDirectories(marker(file).getParent());
        Files.write(marker(file), pointer(file));
    }

    boolean isUnfinished(Path file) {
        return Files.exists(marker(file));
    }

    private void replace(String name, byte[] bytes) throws IOException {
        AtomicFile.removeDrafts(data.resolve(name));
        AtomicFile.write(data.resolve(name), bytes);
    }

    void finished(Path file) {
        if (!marker(file).toFile().delete()) {
            log().debug("No marker for {}", file);
        }
    }

    /**
     * The latest first. Those that 1.0.0 left are not among the recent, and go
     * by their dates.
     */
    List<Path> unfinished() {
        List<String> recent = new ArrayList<>(recent());
        Collections.reverse(recent);
        Optional<Path> last = last();
        return list("unfinished").flatMap(marker -> follow(marker).stream())
                .sorted(Comparator
                        .comparing((Path file) -> last
                                .equals(Optional.of(file)))
                        .thenComparing(file -> recent.indexOf(
                                marker(file).getFileName().toString()))
                        .thenComparing(file -> file.toFile().lastModified())
                        .reversed())
                .toList();
    }

    private Path namedMarker(Path file) {
        return data.resolve(NAMED).resolve(marker(file).getFileName());
    }

    /** Every record that is still there, each once. */
    List<Path> all() {
        Stream<Path> marked = Stream
                .of(list(NAMED), list("unfinished"),
                        Stream.of(data.resolve("last")))
                .flatMap(markers -> markers)
                .flatMap(marker -> follow(marker).stream());
        return Stream
                .concat(list(Saves.GAMES).filter(GameIndex::isRecord), marked)
                .distinct().toList();
    }

    /** Locks and drafts are hidden files. */
    private static boolean isRecord(Path file) {
        String name = file.getFileName().toString();
        return !name.startsWith(".") && name.endsWith(Saves.EXTENSION)
                && Files.isRegularFile(file);
    }

    private Stream<Path> list(String folder) {
        try (Stream<Path> files = Files.list(data.resolve(folder))) {
            return files.toList().stream();
        } catch (NoSuchFileException e) {
            return Stream.empty();
        } catch (IOException e) {
            log().debug("Cannot list {}: {}", folder, e.toString());
            return Stream.empty();
        }
    }

    /** Drops the markers of a record that has been deleted. */
    void deleted(Path file) throws IOException {
        Files.deleteIfExists(marker(file));
        Files.deleteIfExists(namedMarker(file));
    }

    Optional<Path> last() {
        return follow(data.resolve("last"));
    }

    private List<String> recent() {
        return read(data.resolve("recent")).orElse("").lines().toList();
    }

    private Optional<Path> follow(Path marker) {
        try {
            return read(marker).map(data::resolve).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            log().debug("Passing over {}: {}", marker, e.getMessage());
            return Optional.empty();
        }
    }

    /** Nothing if the file is missing or damaged. */
    static Optional<String> read(Path file) {
        try {
            return Files.exists(file) ? Optional
                    .of(TextFile.read(file, MAX_BYTES, "It holds a few lines"))
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            log().debug("Passing over {}: {}", file, e.getMessage());
            return Optional.empty();
        }
    }

    /** Not a constant, as starting the logger would delay the first prompt. */
    private static Logger log() {
        return LoggerFactory.getLogger(GameIndex.class);
    }
}
