package dev.dice.cli.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;

/**
 * A writer that remembers why a write failed, which a plain
 * {@link PrintWriter} throws away.
 */
public final class StandardOutput extends PrintWriter {
    private final Watched stream;

    /** Writes UTF-8 to a stream that has no buffer of its own. */
    public StandardOutput(OutputStream stream) {
        this(new Watched(stream));
    }

    private StandardOutput(Watched stream) {
        super(stream, false, StandardCharsets.UTF_8);
        this.stream = stream;
    }

    /** Returns why output was lost, unless its reader only stopped reading. */
    Optional<IOException> loss() {
        return Optional.ofNullable(stream.failure).filter(
                failure -> !isClosedPipe(String.valueOf(failure.getMessage())));
    }

    /**
     * Java gives no error number, only the system's words, which may be
     * translated. So break a pipe to learn them.
     */
    private static boolean isClosedPipe(String words) {
        // Windows has words of its own, and Java's Pipe is a socket there.
        if (words.toLowerCase(Locale.ROOT).contains("pipe")) {
            return true;
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException e) {
            return words.equals(e.getMessage());
        }
    }

    /** Passes bytes on, and keeps the first failure. */
    private static final class Watched extends FilterOutputStream {
        private IOException failure;

        Watched(OutputStream stream) {
            super(stream);
        }

        @Override
        public void write(byte[] bytes, int from, int count)
                throws IOException {
            if (failure != null) {
                throw failure;
            }
            try {
                out.write(bytes, from, count);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }
}
