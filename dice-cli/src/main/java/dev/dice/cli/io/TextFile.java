package dev.dice.cli.io;

import dev.dice.app.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Reads and writes a user's text file, which is always UTF-8. */
public final class TextFile {
    private static final int PIECE = 8192;

    private TextFile() {
    }

    /**
     * Returns a UTF-8 file's text.
     *
     * @param limit the limit in words, such as "A rule file has at most 64 KB"
     * @throws IllegalArgumentException if it cannot be read or is too large
     */
    public static String read(Path file, int maxBytes, String limit) {
        return read(file, maxBytes, limit, start -> {
        });
    }

    /**
     * Also lets a check refuse the text by its start, since the whole of a
     * wrong file may not fit the heap.
     */
    public static String read(Path file, int maxBytes, String limit,
            Consumer<String> check) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            PlainText.checkSize(file.toString(), bytes.length, maxBytes, limit);
            return plainText(file, bytes, check);
        } catch (IOException e) {
            throw cannot("read", file, e);
        }
    }

    private static String plainText(Path file, byte[] bytes,
            Consumer<String> check) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        // Checked in pieces, as a whole copy in chars would fill a small heap.
        CharBuffer piece = CharBuffer.allocate(PIECE);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        CoderResult result;
        do {
            result = decoder.decode(in, piece.clear(), false);
        } while (result.isOverflow());
        String start = withoutMark(new String(bytes, 0,
                Math.min(PIECE, in.position()), StandardCharsets.UTF_8));
        PlainText.check(file.toString(), start, result.isError());
        if (in.hasRemaining()) {
            throw new IllegalArgumentException(
                    file + " is cut off, or is not UTF-8 text"
                            + PlainText.SAVE_AGAIN);
        }
        check.accept(start);
        String text = withoutMark(new String(bytes, StandardCharsets.UTF_8));
        PlainText.check(file.toString(), text, false);
        return text;
    }

    /**
     * Writes a new file, and leaves none if that fails.
     *
     * @throws IllegalArgumentException if it exists or cannot be made
     * @throws Failure if it cannot be filled
     */
    public static void create(Path file, List<String> lines) {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException e) {
            throw new IllegalArgumentException(
                    file + " exists already; choose another name.", e);
        } catch (IOException e) {
            throw cannot("write", file, e);
        }
        try {
            Files.write(file, lines);
        } catch (IOException e) {
            boolean removed = file.toFile().delete();
            throw new Failure("Cannot write " + file + ": " + reason(e)
                    + (removed ? "." : ". It is incomplete."), e);
        }
    }

    /** Returns the refusal for what failed, such as "read" or "save to". */
    public static IllegalArgumentException cannot(String verb, Path file,
            IOException problem) {
        return new IllegalArgumentException(
                "Cannot " + verb + " " + file + ": " + reason(problem) + ".",
                problem);
    }

    /** Says in a few words why a file could not be used. */
    public static String reason(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        // Its whole message would repeat the file's name.
        return problem instanceof FileSystemException named
                && named.getReason() != null ? named.getReason()
                        : problem.getMessage();
    }

    /** Windows editors start a file with a byte-order mark. */
    static String withoutMark(String text) {
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }
}
