package dev.dice.cli.io;

import com.google.errorprone.annotations.FormatMethod;
import com.google.gson.GsonBuilder;
import dev.dice.app.text.Wrap;
import dev.dice.core.text.Text;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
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
        // This reader also takes a lone carriage return as a line's end.
        return new Host(
                new LineNumberReader(new InputStreamReader(System.in,
                        StandardCharsets.UTF_8)),
                new StandardOutput(new FileOutputStream(FileDescriptor.out)),
                new StandardOutput(new FileOutputStream(FileDescriptor.err)),
                System.getenv(), isTerminal(Console.class, System.console()));
    }

    /**
     * JDK 22 to 24 give a console even to a pipe, and a method, new in 22,
     * that tells the two apart.
     */
    static <C> boolean isTerminal(Class<C> type, C console) {
        try {
            return console != null
                    && (Boolean) type.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /**
     * Prints a line, and ends the command as {@link #flush} does if that
     * fails.
     */
    public void say(String line) {
        out.println(line);
        flush();
    }

    /**
     * Sends on all that was printed.
     *
     * @throws OutputClosedException if nobody is reading
     * @throws Failure if output was lost, as on a full disk
     */
    public void flush() {
        if (!out.checkError()) {
            return;
        }
        Optional<IOException> loss = out instanceof StandardOutput standard
                ? standard.loss() : Optional.empty();
        if (loss.isPresent()) {
            throw new Failure("Cannot write the output: "
                    + TextFile.reason(loss.get()) + ".", loss.get());
        }
        throw new OutputClosedException();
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
