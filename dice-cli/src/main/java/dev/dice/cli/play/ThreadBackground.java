package dev.dice.cli.play;

import dev.dice.ai.jvm.CachedSolver;
import dev.dice.ai.jvm.Threads;
import dev.dice.app.Controller;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.cli.io.Failure;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * The controller's slow work, on threads of this process. What comes of it
 * waits in a queue, for the one thread that calls the controller.
 */
final class ThreadBackground implements Background {
    private static final int PERCENT = 100;

    private final ExecutorService threads = Executors.newCachedThreadPool(
            work -> Threads.daemon(work, "dice-background"));
    private final BlockingQueue<Consumer<Controller>> news =
            new LinkedBlockingQueue<>();
    private final CachedSolver solver;
    private SolveRequest waiting;
    private Future<?> solve;
    private int jobs;

    ThreadBackground(CachedSolver solver) {
        this.solver = solver;
    }

    @Override
    public void run(Runnable work) {
        jobs++;
        threads.execute(() -> {
            work.run();
            news.add(controller -> {
                jobs--;
                controller.tick();
            });
        });
    }

    @Override
    public void solve(SolveRequest request) {
        cancelSolve();
        waiting = request;
    }

    /**
     * Starts the solve that has been asked for. It takes every core, so it
     * waits until the player has something to look at.
     */
    void startSolve() {
        SolveRequest request = waiting;
        if (request == null) {
            return;
        }
        waiting = null;
        solve = threads.submit(() -> {
            try {
                send(SolveResult.end(request, table(request)));
            } catch (CancellationException e) {
                // Nobody waits for it.
            } catch (RuntimeException | OutOfMemoryError e) {
                LoggerFactory.getLogger(ThreadBackground.class)
                        .debug("No solution", e);
                send(SolveResult.end(request, null));
            }
        });
    }

    private double[][] table(SolveRequest request) {
        Rules<?, ?> rules = Positions.read(request.position()).rules();
        int[] sent = {0};
        return request.cachedOnly() ? solver.cached(rules).orElse(null)
                : solver.solve(rules, share -> {
                    if (share * PERCENT >= sent[0] + 1) {
                        sent[0] = (int) (share * PERCENT);
                        send(SolveResult.progress(request, sent[0]));
                    }
                });
    }

    private void send(SolveResult result) {
        news.add(controller -> controller.receive(result));
    }

    @Override
    public void cancelSolve() {
        waiting = null;
        if (solve != null) {
            solve.cancel(true);
        }
    }

    /** Whether any work but a solve has yet to report. */
    boolean hasJobs() {
        return jobs > 0;
    }

    /** Hands the controller one piece of news, if any comes in time. */
    boolean deliver(Controller controller, long millis) {
        try {
            Consumer<Controller> next =
                    news.poll(millis, TimeUnit.MILLISECONDS);
            if (next != null) {
                next.accept(controller);
            }
            return next != null;
        } catch (InterruptedException e) {
            throw new Failure("The game was interrupted.", e);
        }
    }

    void close() {
        threads.shutdown();
    }
}
