package dev.dice.app.platform;

/**
 * A piece of slow work in this process. Its owner looks at it on each tick,
 * and a job that nobody looks at any more is simply forgotten.
 *
 * @param <T> its result
 */
public final class Job<T> {
    private T result;
    private Throwable failure;

    /** Written last, which publishes the other two. */
    private volatile boolean done;

    /** The work itself. */
    public interface Work<T> {
        /** Runs on any thread. */
        T run();
    }

    private Job() {
    }

    /** Hands work to the background. */
    public static <T> Job<T> start(Background background, Work<T> work) {
        Job<T> job = new Job<>();
        background.run(() -> {
            try {
                job.result = work.run();
            } catch (Throwable e) {
                // Errors too: a full heap or a broken plug-in must be shown.
                job.failure = e;
            }
            job.done = true;
        });
        return job;
    }

    /** Tells whether it has a result or a failure. */
    public boolean isDone() {
        return done;
    }

    /** Returns what finished work threw, or null. */
    public Throwable failure() {
        return failure;
    }

    /** Returns what finished work returned. */
    public T result() {
        return result;
    }
}
