package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The file that one game is saved to, claimed for as long as it is played. */
public final class SaveFile implements AutoCloseable {
    private final Path file;
    private final Path data;
    private final byte[] pointer;
    private final Path marker;
    private FileChannel claim;
    private boolean listed;
    private boolean finished;

    SaveFile(Path file, Path data, byte[] pointer) {
        this.file = file;
        this.data = data;
        this.pointer = pointer;
        marker = data.resolve("unfinished")
                .resolve(UUID.nameUUIDFromBytes(pointer).toString());
    }

    /**
     * Returns this file, unless another game holds it. With no usable data
     * folder, it goes unmarked.
     */
    Optional<SaveFile> lock() {
        try {
            Files.createDirectories(marker.getParent());
            claim = FileChannel.open(marker, StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (claim.tryLock() == null) {
                throw new OverlappingFileLockException();
            }
            claim.truncate(pointer.length).write(ByteBuffer.wrap(pointer));
        } catch (OverlappingFileLockException e) {
            unlock();
            return Optional.empty();
        } catch (IOException e) {
            log().debug("Cannot mark {}: {}", file, e.toString());
        }
        return Optional.of(this);
    }

    /** Returns where the record is. */
    public Path path() {
        return file;
    }

    /** Tells whether the player chose the place. */
    public boolean isNamed() {
        return !new String(pointer, StandardCharsets.UTF_8)
                .startsWith(Saves.GAMES + File.separator);
    }

    /**
     * Reads the record. One that cannot be read stops counting as unfinished,
     * so that it hides no older game.
     */
    public GameRecord<?, ?> read() {
        finished = true;
        GameRecord<?, ?> record = RecordFile.read(file);
        finished = record.state().phase() == Phase.OVER;
        return record;
    }

    /** Replaces the record, atomically. */
    public void write(GameRecord<?, ?> record) throws IOException {
        byte[] bytes = record.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > RecordFile.MAX_BYTES) {
            throw new IOException(RecordFile.LIMIT);
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("not a regular file");
        }
        if (!listed && !isNamed()) {
            Files.createDirectories(file.getParent());
        }
        AtomicFile.write(file, bytes);
        finished = record.state().phase() == Phase.OVER;
        if (claim != null && (!listed || finished)) {
            AtomicFile.write(data.resolve("last"), pointer);
        }
        listed = true;
    }

    @Override
    public void close() {
        release();
    }

    /**
     * Gives up the claim, and tells whether the game has thereby left the
     * unfinished ones.
     */
    public boolean release() {
        boolean unlisted =
                claim != null && (finished || !Files.isRegularFile(file))
                        && marker.toFile().delete();
        unlock();
        return unlisted;
    }

    private void unlock() {
        try {
            if (claim != null) {
                claim.close();
            }
        } catch (IOException e) {
            log().debug("Cannot release {}: {}", marker, e.toString());
        }
        claim = null;
    }

    /** Not a constant, as starting the logger would delay the first prompt. */
    private static Logger log() {
        return LoggerFactory.getLogger(SaveFile.class);
    }
}
