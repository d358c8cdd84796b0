package dev.dice.ai.jvm;

import dev.dice.ai.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;

/**
 * A fixed number of threads, the caller among them, that each take one part of
 * a job.
 */
public final class ThreadWorkers implements Workers, AutoCloseable {

    private final int size;
    private final ExecutorService helpers;

    /** Takes the number of threads. */
    public ThreadWorkers(int size) {
        this.size = size;
        helpers = Executors.newFixedThreadPool(Math.max(1, size - 1),
                job -> Threads.daemon(job, "dice-solver"));
    }

    @Override
    public int size() {
        return size;
    }

    /** Throws a {@link CancellationException} on an interrupted thread. */
    @Override
    public void run(IntConsumer part) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solve was interrupted.");
        }
        List<FutureTask<Void>> others = new ArrayList<>();
        for (int number = 1; number < size; number++) {
            int own = number;
            others.add(new FutureTask<>(() -> part.accept(own), null));
            helpers.execute(others.get(number - 1));
        }
        part.accept(0);
        // A part runs only once. One that is still waiting for a core, as when
        // the JIT has the others, is done here.
        for (FutureTask<Void> other : others) {
            other.run();
        }
        for (FutureTask<Void> other : others) {
            await(other);
        }
    }

    /**
     * An interrupt is kept for the next job, as the parts share memory that
     * must be left whole.
     */
    private static void await(FutureTask<Void> part) {
        boolean interrupted = false;
        while (true) {
            try {
                part.get();
                break;
            } catch (InterruptedException e) {
                interrupted = true;
            } catch (ExecutionException e) {
                throw new CompletionException(e.getCause());
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
