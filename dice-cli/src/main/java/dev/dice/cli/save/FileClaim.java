package dev.dice.cli.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.LoggerFactory;

/**
 * Keeps two windows from playing one file. The lock is on a hidden file beside
 * it, which every window sees whatever its data folder, and which a save does
 * not replace.
 */
final class FileClaim {
    private final Path lockFile;
    private FileChannel channel;

    FileClaim(Path file) {
        lockFile = file.resolveSibling("." + file.getFileName() + ".lock");
    }

    /**
     * Returns false if another game holds it. Where no lock can be made,
     * nothing can be saved either.
     */
    boolean take() {
        try {
            channel = FileChannel.open(lockFile, StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                throw new OverlappingFileLockException();
            }
        } catch (OverlappingFileLockException e) {
            closeChannel();
            return false;
        } catch (IOException e) {
            LoggerFactory.getLogger(FileClaim.class).debug("Cannot lock {}: {}",
                    lockFile, e.toString());
        }
        return true;
    }

    void release() {
        if (channel != null && !lockFile.toFile().delete()) {
            LoggerFactory.getLogger(FileClaim.class).debug("Cannot remove {}",
                    lockFile);
        }
        closeChannel();
    }

    private void closeChannel() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(FileClaim.class)
                    .debug("Cannot release {}: {}", lockFile, e.toString());
        }
        channel = null;
    }
}
