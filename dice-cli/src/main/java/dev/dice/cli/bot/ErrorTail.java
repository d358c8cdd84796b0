package dev.dice.cli.bot;

import dev.dice.ai.jvm.Threads;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a bot's standard error as it comes, so that the bot never waits, and
 * keeps the end of it. {@code --verbose} shows it all.
 */
final class ErrorTail {
    private static final int MAX_CHARS = 4000;
    private static final int MAX_LINES = 12;
    private static final long LAST_WORDS_MILLIS = 500;

    private volatile String tail = "";
    private final CompletableFuture<Void> drained;

    ErrorTail(String bot, InputStream errors) {
        drained = CompletableFuture.runAsync(() -> drain(bot, errors),
                work -> Threads.daemon(work, "dice-bot-errors").start());
    }

    private void drain(String bot, InputStream errors) {
        Logger log = LoggerFactory.getLogger(ErrorTail.class);
        char[] chunk = new char[MAX_CHARS];
        try (Reader in =
                new InputStreamReader(errors, StandardCharsets.UTF_8)) {
            for (int size = in.read(chunk); size >= 0; size = in.read(chunk)) {
                String text = new String(chunk, 0, size);
                String joined = tail + text;
                tail = joined
                        .substring(Math.max(0, joined.length() - MAX_CHARS));
                if (log.isDebugEnabled()) {
                    printable(text)
                            .forEach(line -> log.debug("{}: {}", bot, line));
                }
            }
        } catch (IOException e) {
            log.debug("{}'s standard error broke off: {}", bot, e.toString());
        }
    }

    private static List<String> printable(String text) {
        return text.lines().filter(line -> !line.isBlank())
                .map(line -> Text.printable(line.replace('\t', ' '))).toList();
    }

    /** Returns the last lines of a process that has ended. */
    List<String> lastLines() {
        drained.completeOnTimeout(null, LAST_WORDS_MILLIS,
                TimeUnit.MILLISECONDS).join();
        List<String> lines = printable(tail);
        return lines.subList(Math.max(0, lines.size() - MAX_LINES),
                lines.size());
    }
}
