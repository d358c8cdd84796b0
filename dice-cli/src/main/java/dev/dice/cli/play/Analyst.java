package dev.dice.cli.play;

import dev.dice.ai.Advisor;
import dev.dice.ai.jvm.Threads;
import dev.dice.ai.solve.Solver;
import dev.dice.cli.io.Failure;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * The advisor for a game, solved in the background.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
final class Analyst<S extends GameState<S, M>, M> {
    private static final int POLL_MILLIS = 50;

    private final Solver solver;
    private final Rules<S, M> rules;
    private final FutureTask<Advisor<S, M>> solve;
    private final int players;
    private volatile double share;
    private boolean started;
    private Advisor<S, M> estimate;

    Analyst(Solver solver, Rules<S, M> rules, int players) {
        this.solver = solver;
        this.rules = rules;
        this.players = players;
        solve = new FutureTask<>(
                () -> solver.solve(rules, players, done -> share = done));
    }

    /** Starts solving, unless that has begun. */
    void start() {
        if (!started) {
            started = true;
            Threads.daemon(solve, "dice-analyst").start();
        }
    }

    void stop() {
        solve.cancel(true);
    }

    /**
     * Waits for the solution. A player who declines gets estimates until it is
     * ready, and is not asked again.
     */
    Advisor<S, M> await(Supplier<Waiting> waiting) {
        start();
        if (estimate == null && !finishes()) {
            try (Waiting wait = waiting.get()) {
                while (estimate == null && !finishes()) {
                    if (!wait.show(share)) {
                        estimate = solver.estimate(rules);
                    }
                }
            }
        }
        return current();
    }

    /** Returns the advisor if it needs no more solving. */
    Optional<Advisor<S, M>> atHand() {
        if (started) {
            return solve.isDone() && !solve.isCancelled()
                    ? Optional.of(current()) : Optional.empty();
        }
        return solver.cached(rules, players);
    }

    private boolean finishes() {
        for (int millis = 0; millis < POLL_MILLIS && !solve.isDone();
                millis++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return solve.isDone();
    }

    /** Returns the advisor that {@link #await} has settled on. */
    Advisor<S, M> current() {
        try {
            return solve.isDone() || estimate == null ? solve.get() : estimate;
        } catch (InterruptedException | ExecutionException e) {
            throw new Failure("Could not solve the game: " + e.getMessage(), e);
        }
    }
}
