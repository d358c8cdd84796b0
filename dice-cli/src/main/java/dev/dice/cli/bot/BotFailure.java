package dev.dice.cli.bot;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What a bot did wrong. The message follows the bot's name, as in "exited with
 * code 1 before it answered."
 */
public final class BotFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The ways in which a bot can fail. */
    public enum Kind {
        /** It ended, or could not be started. */
        EXITED,

        /** It wrote more than one reply's worth. */
        FLOODED,

        /** Its reply was no legal move, or no move at all. */
        ILLEGAL_MOVE,

        /** It did not reply in time. */
        TIMED_OUT;

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private final Kind kind;
    private final String request;
    private final String errors;

    BotFailure(Kind kind, String reason, String request, List<String> errors) {
        super(reason);
        this.kind = kind;
        this.request = request;
        this.errors = String.join("\n", errors);
    }

    /** Returns how it failed. */
    public Kind kind() {
        return kind;
    }

    /** Returns the line that it was last sent. */
    public String request() {
        return request;
    }

    /** Returns the last lines of its standard error. */
    public String errors() {
        return errors;
    }

    /** Returns the request and those lines, to print below the message. */
    public List<String> evidence() {
        List<String> lines = new ArrayList<>(List.of("The request:", request,
                errors.isEmpty() ? "Its standard error was empty."
                        : "The end of its standard error:"));
        errors.lines().forEach(line -> lines.add("  " + line));
        return lines;
    }
}
