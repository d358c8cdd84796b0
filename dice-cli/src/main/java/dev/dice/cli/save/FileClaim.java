package dev.dice.cli.save;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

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
            Bookkeeping.log("lock", lockFile, e);
        }
        return true;
    }

    void release() {
        try {
            if (channel != null) {
                Files.delete(lockFile);
            }
        } catch (IOException e) {
            Bookkeeping.log("remove", lockFile, e);
        }
        closeChannel();
    }

    private void closeChannel() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            Bookkeeping.log("release", lockFile, e);
        }
        channel = null;
    }
}
