package dev.dice.cli.compatibility;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that a release left behind, to be held to. */
enum Release {
    V1_0("1.0.0"), V1_1("1.1.0");

    private final Path folder;

    Release(String version) {
        folder = Path.of("../compatibility", version);
    }

    static Stream<Release> all() {
        return Stream.of(values());
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Returns a file's lines, without blanks and comments. */
    Stream<String> lines(String name) {
        try {
            return Files.readAllLines(file(name)).stream()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the files in one of the folders. */
    List<Path> files(String name) {
        try (Stream<Path> files = Files.list(file(name))) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
