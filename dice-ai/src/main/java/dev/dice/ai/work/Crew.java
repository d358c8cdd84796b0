package dev.dice.ai.work;

import dev.dice.core.text.Text;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A fixed number of threads, the caller among them, that each take one part of
 * a job.
 */
public final class Crew implements AutoCloseable {
    private static final int MAX_THREADS = 256;

    private final int size;
    private final ExecutorService helpers =
            Executors.newCachedThreadPool(job -> daemon(job, "dice-solver"));

    /** Takes the number of threads. */
    public Crew(int size) {
        this.size = size;
    }

    /** Returns the number of threads that keeps every core busy. */
    public static int cores() {
        return Math.min(MAX_THREADS,
                Runtime.getRuntime().availableProcessors());
    }

    /** Refuses a number of threads that is out of range. */
    public static int checked(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("Use 1 to " + MAX_THREADS
                    + " threads, not " + Text.number(threads) + ".");
        }
        return threads;
    }

    /** Makes a thread that does not keep the program from ending. */
    public static Thread daemon(Runnable job, String name) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Returns the number of threads, and so of parts. */
    public int size() {
        return size;
    }

    /**
     * Runs every part and waits for them all.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public void run(IntConsumer part) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solve was interrupted.");
        }
        List<CompletableFuture<Void>> others =
                IntStream.range(1, size)
                        .mapToObj(number -> CompletableFuture
                                .runAsync(() -> part.accept(number), helpers))
                        .toList();
        part.accept(0);
        others.forEach(CompletableFuture::join);
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
