package dev.dice.midlet.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs {@link CrampedGames} once all the classes of its jar are loaded. Their
 * size is taken off the room already, so what a desktop's loader keeps about
 * them must not count again. None is initialised, so their tables do count.
 */
public final class PreloadedGames {
    private PreloadedGames() {
    }

    /** Takes the jar from the property {@code jar}. */
    public static void main(String[] args)
            throws IOException, ClassNotFoundException {
        preload(Path.of(System.getProperty("jar")));
        CrampedGames.main(args);
    }

    private static void preload(Path jar)
            throws IOException, ClassNotFoundException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.endsWith(".class")) {
                    Class.forName(name.substring(0, name.lastIndexOf('.')),
                            false, ClassLoader.getSystemClassLoader());
                }
            }
        }
    }
}
