package dev.dice.cli.save;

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

/**
 * Which games there are, wherever their records lie. In the data folder,
 * {@code unfinished/} has a marker for each game still open, {@code recent}
 * puts the markers in the order played, and {@code last} names the latest game.
 * {@code named/} has a marker for each record outside {@code games/}, for good.
 * A file's date decides nothing, as copying and wrong clocks change it.
 */
final class GameIndex {
    private static final int MAX_RECENT = 100;

    private static final String NAMED = "named";
    private static final String UNFINISHED = "unfinished";
    private static final String LAST = "last";
    private static final String RECENT = "recent";

    private final Path data;

    /** Takes the data folder, with its links followed. */
    GameIndex(Path data) {
        this.data = data;
    }

    /** Relative where possible, so that the folder can be moved. */
    private String pointer(Path file) {
        return (file.startsWith(data) ? data.relativize(file) : file)
                .toString();
    }

    private Path marker(Path file) {
        byte[] pointer = pointer(file).getBytes(StandardCharsets.UTF_8);
        return data.resolve(UNFINISHED)
                .resolve(UUID.nameUUIDFromBytes(pointer).toString());
    }

    private String markerName(Path file) {
        return marker(file).getFileName().toString();
    }

    /**
     * Makes a game the latest. With no usable data folder, it goes
     * unlisted.
     */
    void played(Path file) {
        try {
            opened(file);
            if (!file.startsWith(data.resolve(Saves.GAMES))) {
                mark(namedMarker(file), file);
            }
        } catch (IOException e) {
            Bookkeeping.log("list", file, e);
            return;
        }
        Bookkeeping.write(data.resolve(LAST), pointer(file));
        Bookkeeping.write(data.resolve(RECENT),
                Stream.concat(Stream.of(markerName(file)), recent().stream())
                        .distinct().limit(MAX_RECENT)
                        .collect(Collectors.joining("\n")));
    }

    /** Lists a game as unfinished, behind those that were played here. */
    void opened(Path file) throws IOException {
        mark(marker(file), file);
    }

    private void mark(Path marker, Path file) throws IOException {
        Files.createDirectories(marker.getParent());
        Files.write(marker, pointer(file).getBytes(StandardCharsets.UTF_8));
    }

    boolean isUnfinished(Path file) {
        return Files.exists(marker(file));
    }

    void finished(Path file) {
        try {
            Files.deleteIfExists(marker(file));
        } catch (IOException e) {
            Bookkeeping.log("unlist", file, e);
        }
    }

    /**
     * The latest first. Those that 1.0.0 left are not among the recent, and go
     * by their dates.
     */
    List<Path> unfinished() {
        List<String> recent = new ArrayList<>(recent());
        Collections.reverse(recent);
        Path last = last().orElse(null);
        Comparator<Path> earliestFirst =
                Comparator.comparing((Path file) -> file.equals(last))
                        .thenComparing(file -> recent.indexOf(markerName(file)))
                        .thenComparing(file -> file.toFile().lastModified());
        return marked(UNFINISHED).sorted(earliestFirst.reversed()).toList();
    }

    private Stream<Path> marked(String folder) {
        return list(folder).flatMap(marker -> follow(marker).stream());
    }

    private Path namedMarker(Path file) {
        return data.resolve(NAMED).resolve(markerName(file));
    }

    /** Every record that is still there, each once. */
    List<Path> all() {
        return Stream.of(list(Saves.GAMES).filter(GameIndex::isRecord),
                marked(NAMED), marked(UNFINISHED), last().stream())
                .flatMap(files -> files).distinct().toList();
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
            Bookkeeping.log("list", data.resolve(folder), e);
            return Stream.empty();
        }
    }

    /** Drops the markers of a record that has been deleted. */
    void deleted(Path file) throws IOException {
        Files.deleteIfExists(marker(file));
        Files.deleteIfExists(namedMarker(file));
    }

    Optional<Path> last() {
        return follow(data.resolve(LAST));
    }

    private List<String> recent() {
        return read(data.resolve(RECENT)).orElse("").lines().toList();
    }

    private Optional<Path> follow(Path marker) {
        try {
            return read(marker).map(data::resolve).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            Bookkeeping.log("follow", marker, e);
            return Optional.empty();
        }
    }

    private static Optional<String> read(Path file) {
        return Bookkeeping.read(file, Bookkeeping.SMALL);
    }
}
