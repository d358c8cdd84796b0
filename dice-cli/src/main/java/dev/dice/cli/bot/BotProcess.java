package dev.dice.cli.bot;

import dev.dice.core.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/**
 * One running bot: a line in, a line out. The asking thread does its own
 * reading and writing, since a hand-over would cost as much as a quick bot's
 * thinking; a watchdog frees it from a bot that hangs by killing the bot.
 */
final class BotProcess {
    private static final long EXIT_MILLIS = 1000;

    private final ProcessFamily family;
    private final ErrorTail errors;
    private final Duration patience;
    private final Lock asking = new ReentrantLock();
    private boolean hasAnswered;

    /** The request that awaits its reply, or null. */
    private volatile byte[] pending;
    private volatile boolean overdue;

    // The watchdog's own.
    private byte[] lastSeen;
    private Duration waited = Duration.ZERO;

    BotProcess(String id, ProcessFamily family, Duration patience) {
        this.family = family;
        this.patience = patience;
        errors = new ErrorTail(id, family.process().getErrorStream());
    }

    /**
     * Sends a request, and returns what a reader makes of the reply.
     *
     * @param reader refuses a reply with an {@link IllegalArgumentException}
     * @throws BotFailure once the bot has been killed for it
     */
    <T> T ask(String request, Function<String, T> reader) {
        asking.lock();
        try {
            pending = (request + "\n").getBytes(StandardCharsets.UTF_8);
            send();
            T answer = BotReply.read(family.process().getInputStream(), reader);
            if (!hasAnswered) {
                hasAnswered = true;
                family.noteDescendants();
            }
            return answer;
        } catch (BotReply.Refused e) {
            throw failure(e.kind(), request, e.getMessage());
        } catch (IOException e) {
            throw silence(request);
        } finally {
            pending = null;
            asking.unlock();
        }
    }

    private void send() {
        OutputStream input = family.process().getOutputStream();
        try {
            input.write(pending);
            input.flush();
        } catch (IOException e) {
            // What it wrote before it stopped reading says more.
            LoggerFactory.getLogger(BotProcess.class)
                    .debug("A bot takes no input: {}", e.toString());
        }
    }

    /** Finds out why no reply came. */
    private BotFailure silence(String request) {
        if (overdue) {
            return failure(BotFailure.Kind.TIMED_OUT, request,
                    "gave no move within " + Text.number(patience.toMillis())
                            + " ms. Does it end each reply with a line break, "
                            + "and flush it? A slow bot needs --bot-timeout.");
        }
        pending = null;
        return failure(BotFailure.Kind.EXITED, request,
                (family.awaitExit(EXIT_MILLIS)
                        ? "exited with code " + family.process().exitValue()
                        : "closed its output") + " before it answered.");
    }

    private BotFailure failure(BotFailure.Kind kind, String request,
            String reason) {
        family.kill();
        return new BotFailure(kind, reason, request, errors.lastLines());
    }

    /**
     * Called by the watchdog at each tick. Ticks are counted, so that time
     * spent suspended is not held against the bot.
     */
    void watch(Duration tick) {
        byte[] seen = pending;
        waited = seen != null && seen == lastSeen ? waited.plus(tick)
                : Duration.ZERO;
        lastSeen = seen;
        if (!family.process().isAlive()) {
            // Its children may hold the pipes open.
            family.kill();
        } else if (waited.compareTo(patience) >= 0) {
            overdue = true;
            family.kill();
        }
    }

    /** Ends the bot's input, unless it is in the middle of a request. */
    void askToQuit() {
        family.noteDescendants();
        if (asking.tryLock()) {
            try {
                ProcessFamily.closeInput(family.process());
            } finally {
                asking.unlock();
            }
        }
    }

    /** Gives it some time to quit, and kills what is left. */
    void end(long millis) {
        family.awaitExit(millis);
        family.kill();
        errors.lastLines();
    }
}
