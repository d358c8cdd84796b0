package dev.dice.cli.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that release 1.0.0 left behind, to be held to. */
final class Release {
    static final Path FOLDER = Path.of("../compatibility/1.0.0");

    private Release() {
    }

    /** Returns a file's lines, without its comments. */
    static Stream<String> lines(String file) throws IOException {
        return Files.readAllLines(FOLDER.resolve(file)).stream()
                .filter(line -> !line.startsWith("#"));
    }

    /** Returns the files in one of the folders. */
    static List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
            return files.sorted().toList();
        }
    }
}
