package dev.dice.ai.jvm;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * Replaces a file so that a reader, or a crash, finds either the old bytes or
 * the new.
 */
public final class AtomicFile {
    private AtomicFile() {
    }

    /**
     * Writes the bytes beside the file, flushes them to the disk, and renames
     * them into place. The file keeps its permissions.
     */
    public static void write(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            Files.createFile(draft);
            try (OutputStream out = Files.newOutputStream(draft,
                    StandardOpenOption.WRITE, StandardOpenOption.DSYNC)) {
                PosixFileAttributeView old = Files.getFileAttributeView(file,
                        PosixFileAttributeView.class);
                if (old != null && Files.exists(file)) {
                    Files.setPosixFilePermissions(draft,
                            old.readAttributes().permissions());
                }
                out.write(bytes);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /**
     * Removes the drafts that a killed process left beside a file. Another
     * process that is writing it just then fails that one write.
     */
    public static void removeDrafts(Path file) {
        Pattern draft =
                Pattern.compile(Pattern.quote("." + file.getFileName() + ".")
                        + "[0-9a-f]{12,16}");
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                file.toAbsolutePath().getParent(), path -> draft
                        .matcher(path.getFileName().toString()).matches())) {
            for (Path stale : drafts) {
                Files.deleteIfExists(stale);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(AtomicFile.class)
                    .debug("Drafts of {} stay: {}", file, e.toString());
        }
    }
}
