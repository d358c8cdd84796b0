package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dice.cli.io.Host;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;

/**
 * The outcome of a command run inside the test's own process.
 *
 * @param exit the exit code
 * @param out standard output
 * @param err standard error
 */
public record Run(int exit, String out, String err) {
    /**
     * Runs a command line whose arguments are parted by spaces, with its files
     * under a home.
     */
    public static Run of(Path home, String command, String input) {
        return of(home, command, new StringReader(input));
    }

    /** Runs one that reads on from where another stopped. */
    static Run of(Path home, String command, Reader in) {
        return of(home, in, command.isEmpty() ? new String[0]
                : command.replace("~", home.toString()).split(" "));
    }

    /** Runs one whose arguments may hold spaces. */
    public static Run of(Path home, Reader in, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Host host = new Host(in, new PrintWriter(out), new PrintWriter(err),
                Map.of("DICE_HOME", home.toString()), false);
        int exit = Main.run(host, arguments);
        return new Run(exit, out.toString().replace("\r", ""),
                err.toString().replace("\r", ""));
    }

    /** Returns the output of a command that must have succeeded. */
    public String ok() {
        assertEquals(0, exit, err);
        return out;
    }

    /** Returns the output as JSON. */
    public JsonObject json() {
        return JsonParser.parseString(ok()).getAsJsonObject();
    }

    /** Checks for a short refusal that holds some words. */
    public void refuses(String words) {
        assertEquals(2, exit, out + err);
        assertTrue(err.contains(words) && err.lines().count() <= 2
                && !err.contains("Exception"), err);
    }
}
