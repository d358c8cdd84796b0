package dev.dice.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a user's text file, with a limit on its size. */
public final class TextFile {
    private TextFile() {
    }

    /**
     * Returns a UTF-8 file's text.
     *
     * @param limit the limit in words, such as "A rule file has at most 64 KB"
     * @throws IllegalArgumentException if it cannot be read or is too large
     */
    public static String read(Path file, int maxBytes, String limit) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new IllegalArgumentException(
                        file + " is too large. " + limit + ".");
            }
            return withoutMark(StandardCharsets.UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(file
                    + " is not UTF-8 text, or is cut off; save it as UTF-8.",
                    e);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Cannot read " + file + ": " + reason(e) + ".", e);
        }
    }

    /** Says in a few words why a file could not be used. */
    public static String reason(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return problem instanceof AccessDeniedException ? "permission denied"
                : problem.getMessage();
    }

    /** Windows editors start a file with a byte-order mark. */
    static String withoutMark(String text) {
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }
}
