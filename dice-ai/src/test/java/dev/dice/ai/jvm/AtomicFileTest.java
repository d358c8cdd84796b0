package dev.dice.ai.jvm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    private Path folder;

    @Test
    void replacesAFileAndLeavesNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("game"), "the old text");
        AtomicFile.write(file, "new".getBytes(StandardCharsets.UTF_8));
        assertEquals("new", Files.readString(file));
        assertArrayEquals(new String[] {"game"}, folder.toFile().list());
    }

    @Test
    void aFailedWriteLeavesNoneEither() throws IOException {
        Path taken = Files.createDirectories(folder.resolve("game/inside"))
                .getParent();
        assertThrows(IOException.class,
                () -> AtomicFile.write(taken, new byte[1]));
        assertArrayEquals(new String[] {"game"}, folder.toFile().list());
    }
}
