package dev.dice.ai.jvm;

import dev.dice.ai.parallel.Workers;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A fixed number of threads, the caller among them, that each take one part of
 * a job.
 */
public final class ThreadWorkers implements Workers, AutoCloseable {

    private final int size;
    private final ExecutorService helpers = Executors
            .newCachedThreadPool(job -> Threads.daemon(job, "dice-solver"));

    /** Takes the number of threads. */
    public ThreadWorkers(int size) {
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    /**
     * Returns these workers, except that a job started on an interrupted
     * thread throws a {@link CancellationException}.
     */
    public Workers untilInterrupted() {
        return new Workers() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public void run(IntConsumer part) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException(
                            "The solve was interrupted.");
                }
                ThreadWorkers.this.run(part);
            }
        };
    }

    @Override
    public void run(IntConsumer part) {
        List<CompletableFuture<Void>> others =
                IntStream.range(1, size)
                        .mapToObj(number -> CompletableFuture
                                .runAsync(() -> part.accept(number), helpers))
                        .collect(Collectors.toList());
        part.accept(0);
        others.forEach(CompletableFuture::join);
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
