package dev.dice.cli.bot;

import dev.dice.ai.jvm.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * The processes of a run's bots. Each starts at its first decision and is kept
 * until this is closed, or the program ends.
 */
public final class Bots implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(100);

    /** How long bots have to quit once their input has ended. */
    private static final long QUIT_MILLIS = 1000;

    /** Who shares a bot's process. */
    public enum Sharing {
        /** Each thread has its own, and so plays whole games with one. */
        PER_THREAD,

        /** All threads take turns at one. */
        ONE_FOR_ALL
    }

    private record Owner(String bot, Object asker) {
    }

    private final Sharing sharing;
    private final Duration patience;
    private final boolean grouped;
    private final Map<Owner, BotProcess> running = new ConcurrentHashMap<>();
    private final Thread hook = new Thread(this::endAll, "dice-bots");
    private volatile BotFailure lastFailure;
    private volatile boolean closed;

    /** Takes how long a bot may take over a reply, its start included. */
    public Bots(Sharing sharing, Duration patience) {
        this(sharing, patience, true);
    }

    /** Also takes whether to use process groups where there are any. */
    Bots(Sharing sharing, Duration patience, boolean grouped) {
        this.sharing = sharing;
        this.patience = patience;
        this.grouped = grouped;
    }

    <T> T ask(BotCommand command, String request, Function<String, T> reader) {
        Owner owner = new Owner(command.id(),
                sharing == Sharing.PER_THREAD ? Thread.currentThread() : this);
        try {
            BotProcess process = running.get(owner);
            return (process == null ? start(owner, command, request) : process)
                    .ask(request, reader);
        } catch (BotFailure e) {
            lastFailure = e;
            throw e;
        }
    }

    private synchronized BotProcess start(Owner owner, BotCommand command,
            String request) {
        if (closed) {
            throw new CancellationException("The run is over.");
        } else if (running.containsKey(owner)) {
            return running.get(owner);
        }
        BotProcess process;
        try {
            process = new BotProcess(command.id(),
                    new ProcessFamily(command.words(),
                            grouped && ProcessFamily.hasGroups()),
                    patience);
        } catch (IOException e) {
            throw new BotFailure(BotFailure.Kind.EXITED,
                    "could not be started: " + e.getMessage() + ".", request,
                    List.of());
        }
        running.put(owner, process);
        if (running.size() == 1) {
            Threads.daemon(this::watch, "dice-bot-watchdog").start();
            Runtime.getRuntime().addShutdownHook(hook);
        }
        return process;
    }

    private void watch() {
        while (!closed) {
            LockSupport.parkNanos(TICK.toNanos());
            running.values().forEach(process -> process.watch(TICK));
        }
    }

    /** Returns how long a bot may take over a reply. */
    public Duration patience() {
        return patience;
    }

    /** Returns what a bot did wrong last, if any has. */
    public Optional<BotFailure> lastFailure() {
        return Optional.ofNullable(lastFailure);
    }

    private synchronized void endAll() {
        closed = true;
        running.values().forEach(BotProcess::askToQuit);
        long start = System.nanoTime();
        running.values().forEach(process -> process.end(QUIT_MILLIS
                - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
    }

    @Override
    public void close() {
        endAll();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The program is ending already.
        }
    }
}
