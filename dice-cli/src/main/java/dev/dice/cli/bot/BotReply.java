package dev.dice.cli.bot;

import dev.dice.core.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** Reads the one line that a bot answers with. */
final class BotReply {
    private static final int MAX_KB = 64;
    private static final int KB = 1024;
    private static final String ONLY_MOVES =
            " Print all but the move to standard error.";

    /** Why a reply will not do, in words that follow the bot's name. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final BotFailure.Kind kind;

        private Refused(BotFailure.Kind kind, String reason) {
            super(reason);
            this.kind = kind;
        }

        BotFailure.Kind kind() {
            return kind;
        }
    }

    private BotReply() {
    }

    /**
     * Waits for a line, and returns what a reader makes of it.
     *
     * @param reader refuses a line with an {@link IllegalArgumentException}
     * @throws IOException if the output ends first
     */
    static <T> T read(InputStream output, Function<String, T> reader)
            throws IOException {
        String line = Text.plainSpaces(line(output)).strip();
        T answer;
        try {
            answer = reader.apply(line);
        } catch (IllegalArgumentException e) {
            throw new Refused(BotFailure.Kind.ILLEGAL_MOVE,
                    "answered " + Text.quote(line)
                            + ", which is no legal move. " + e.getMessage()
                            + ONLY_MOVES);
        }
        // A second line would be taken for the answer to the next request.
        if (output.available() > 0) {
            throw new Refused(BotFailure.Kind.FLOODED,
                    "answered with more than one line." + ONLY_MOVES);
        }
        return answer;
    }

    private static String line(InputStream output) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = output.read(); next != '\n'; next = output.read()) {
            if (next < 0) {
                throw new EOFException();
            } else if (line.size() == MAX_KB * KB) {
                throw new Refused(BotFailure.Kind.FLOODED,
                        "wrote a reply longer than the limit of " + MAX_KB
                                + " KB." + ONLY_MOVES);
            }
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8);
    }
}
