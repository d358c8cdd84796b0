package dev.dice.ai.jvm;

import dev.dice.ai.games.GameSolvers;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Solved tables as files, one for each rule set. Whatever goes wrong here
 * costs only a new solve.
 */
final class SolutionCache {
    private final Path folder;

    SolutionCache(Path folder) {
        this.folder = folder;
    }

    private Path file(String rules) {
        return folder.resolve(
                UUID.nameUUIDFromBytes(rules.getBytes(StandardCharsets.UTF_8))
                        + ".table");
    }

    private static int length(int size) {
        return size * size * Double.BYTES + Long.BYTES;
    }

    /**
     * Covers the version and the rules too, so that a stale or misplaced file
     * fails like a damaged one.
     */
    private static long checksum(String rules, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update((GameSolvers.TABLE_VERSION + rules)
                .getBytes(StandardCharsets.UTF_8));
        crc.update(bytes, 0, bytes.length - Long.BYTES);
        return crc.getValue();
    }

    Optional<double[][]> read(String rules, int size) {
        try (DataInputStream in =
                new DataInputStream(Files.newInputStream(file(rules)))) {
            byte[] bytes = new byte[length(size)];
            in.readFully(bytes);
            ByteBuffer buffer = ByteBuffer.wrap(bytes);
            if (in.read() >= 0 || buffer.getLong(bytes.length - Long.BYTES)
                    != checksum(rules, bytes)) {
                throw new IOException("damaged or stale");
            }
            double[][] table = new double[size][size];
            DoubleBuffer values = buffer.asDoubleBuffer();
            for (double[] row : table) {
                values.get(row);
            }
            log().debug("Read {}", file(rules));
            return Optional.of(table);
        } catch (IOException e) {
            log().debug("No table in {}: {}", file(rules), e.toString());
            return Optional.empty();
        }
    }

    void write(String rules, double[][] table) {
        ByteBuffer buffer = ByteBuffer.allocate(length(table.length));
        DoubleBuffer values = buffer.asDoubleBuffer();
        for (double[] row : table) {
            values.put(row);
        }
        buffer.putLong(buffer.capacity() - Long.BYTES,
                checksum(rules, buffer.array()));
        try {
            Files.createDirectories(folder);
            AtomicFile.removeDrafts(file(rules));
            AtomicFile.write(file(rules), buffer.array());
            log().debug("Wrote {}", file(rules));
        } catch (IOException e) {
            log().debug("Cannot write {}: {}", file(rules), e.toString());
        }
    }

    /** Not a constant, as starting the logger would delay the first prompt. */
    private static Logger log() {
        return LoggerFactory.getLogger(SolutionCache.class);
    }
}
