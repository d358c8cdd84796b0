package dev.dice.midlet.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a jar whose bytes depend on its files alone. */
final class Jars {
    private static final LocalDateTime FIXED_TIME =
            LocalDateTime.parse("2026-01-01T00:00:00");

    private Jars() {
    }

    /**
     * Writes the files in order of name, which puts the manifest first, where
     * installers look for it.
     */
    static void write(Path jar, Map<String, byte[]> files) throws IOException {
        List<String> names = new ArrayList<>(files.keySet());
        names.sort(Comparator
                .comparing((String name) -> !name.equals(JarFile.MANIFEST_NAME))
                .thenComparing(Comparator.naturalOrder()));
        try (ZipOutputStream out =
                new ZipOutputStream(Files.newOutputStream(jar))) {
            out.setLevel(Deflater.BEST_COMPRESSION);
            for (String name : names) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTimeLocal(FIXED_TIME);
                out.putNextEntry(entry);
                out.write(files.get(name));
            }
        }
    }
}
