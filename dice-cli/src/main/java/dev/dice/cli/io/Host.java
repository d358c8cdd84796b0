package dev.dice.cli.io;

import com.google.errorprone.annotations.FormatMethod;
import com.google.gson.GsonBuilder;
import dev.dice.core.text.Text;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What the program runs in, so that tests can supply their own.
 *
 * @param in standard input
 * @param out standard output
 * @param err standard error
 * @param env the environment's variables
 * @param terminal whether a person sits at both input and output
 */
public record Host(Reader in, PrintWriter out, PrintWriter err,
        Map<String, String> env, boolean terminal) {

    /** The widest line of prose. */
    public static final int WIDTH = 79;

    /** Room for the largest legal roll, many times over. */
    private static final int MAX_LINE = 1_000_000;

    /** Returns the real process's surroundings. */
    public static Host system() {
        return new Host(
                new BufferedReader(new InputStreamReader(System.in,
                        StandardCharsets.UTF_8)),
                writer(FileDescriptor.out), writer(FileDescriptor.err),
                System.getenv(), hasConsole());
    }

    @SuppressWarnings("SystemConsoleNull") // Screen asks JLine as well
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false,
                StandardCharsets.UTF_8);
    }

    /** Prints a line, and ends the command if nobody is reading. */
    public void say(String line) {
        out.println(line);
        if (out.checkError()) {
            throw new OutputClosedException();
        }
    }

    /** Prints a formatted line, the same in every locale. */
    @FormatMethod
    public void sayf(String format, Object... values) {
        say(String.format(Locale.ROOT, format, values).stripTrailing());
    }

    /** Prints a paragraph, wrapped. */
    public void sayWrapped(String paragraph) {
        Wrap.lines(paragraph, WIDTH).forEach(this::say);
    }

    /** Prints a value as one line of JSON. */
    public void sayJson(Object value) {
        say(new GsonBuilder().disableHtmlEscaping().create().toJson(value));
    }

    /** Prints a line on standard error, free of control characters. */
    public void warn(String line) {
        err.println(Text.printable(line));
        err.flush();
    }

    /**
     * Reads a line without its surrounding white space; nothing at the end of
     * input.
     */
    public Optional<String> readLine() {
        StringBuilder line = new StringBuilder();
        try {
            for (int c = in.read(); c != '\n'; c = in.read()) {
                if (c < 0 && line.isEmpty()) {
                    return Optional.empty();
                }
                if (c < 0) {
                    break;
                }
                if (line.append((char) c).length() > MAX_LINE) {
                    throw new IllegalArgumentException(
                            "A line of input has at most "
                                    + Text.number(MAX_LINE) + " characters.");
                }
            }
        } catch (IOException e) {
            throw new Failure("Cannot read the input: " + e.getMessage(), e);
        }
        return Optional.of(TextFile.withoutMark(line.toString()).strip());
    }
}
