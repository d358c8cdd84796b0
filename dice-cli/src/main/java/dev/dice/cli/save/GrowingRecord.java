package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.app.platform.SlotTakenException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A record's file that takes more lines before its {@code end}, and keeps
 * whatever else a person wrote in it.
 */
final class GrowingRecord {
    /**
     * Up to this size each step replaces the file atomically. Past it that
     * would cost ever more, so a step is one write at the end.
     */
    private static final int MAX_REPLACED = 64 * 1024;

    /** The line "end", with the blank line before it. */
    private static final Pattern END = Pattern.compile(
            "(?im)^(?:\\r?\\n)?[^\\w#\\r\\n]*end[^\\w\\r\\n]*$");

    private final Path file;

    /** The text before the end, and from it on. */
    private final StringBuilder head = new StringBuilder();
    private String tail = "";

    /**
     * Whether the file has been written here, and so holds just those
     * bytes.
     */
    private boolean rewritten;

    /**
     * The size and time that the file was left with; null if it is not ours
     * yet.
     */
    private List<Object> stamp;

    GrowingRecord(Path file) {
        this.file = file;
    }

    /** Takes the text that has just been read from the file. */
    void holds(String text) throws IOException {
        int end = END.matcher(text).results().reduce((first, second) -> second)
                .map(MatchResult::start).orElse(text.length());
        head.setLength(0);
        head.append(text, 0, end);
        tail = text.substring(end);
        stamp = stamp();
    }

    private List<Object> stamp() throws IOException {
        BasicFileAttributes now =
                Files.readAttributes(file, BasicFileAttributes.class);
        return List.of(now.size(), now.lastModifiedTime());
    }

    void write(String text) throws IOException {
        replace(text);
        holds(text);
    }

    private void replace(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        check(bytes.length);
        AtomicFile.write(file, bytes);
        rewritten = true;
    }

    private void check(long size) throws IOException {
        if (size > RecordFile.MAX_BYTES) {
            throw new IOException("a record has at most 16 MB");
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("not a regular file");
        } else if (stamp != null && Files.exists(file) && !stamp.equals(stamp())
                && !isAsLeft()) {
            throw new SlotTakenException(
                    "Another program has changed " + file + ".");
        }
    }

    /** A new date alone, as from a backup tool, is no change. */
    private boolean isAsLeft() {
        try {
            return RecordFile.text(file).equals(head + tail);
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Returns false if the file must be written whole instead. */
    boolean append(String lines) throws IOException {
        if (tail.isEmpty() || !Files.exists(file)) {
            return false;
        }
        if (rewritten && head.length() > MAX_REPLACED) {
            writeAtEnd(lines);
        } else {
            replace(head + lines + tail);
        }
        head.append(lines);
        stamp = stamp();
        return true;
    }

    private void writeAtEnd(String lines) throws IOException {
        byte[] end = tail.getBytes(StandardCharsets.UTF_8);
        byte[] more = (lines + tail).getBytes(StandardCharsets.UTF_8);
        long at = Files.size(file) - end.length;
        check(at + more.length);
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            try {
                out.seek(at);
                out.write(more);
            } catch (IOException e) {
                // A full disk must not leave the record without its end.
                out.setLength(at + end.length);
                out.seek(at);
                out.write(end);
                stamp = stamp();
                throw e;
            }
        }
    }
}
