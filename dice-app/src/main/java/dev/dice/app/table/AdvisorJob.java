package dev.dice.app.table;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Job;
import dev.dice.app.platform.Platform;

/**
 * Slow work that needs the advisor, and so may first have to wait for a
 * solve.
 */
final class AdvisorJob<T> {
    private final Platform platform;
    private final AdvisorSource<?, ?> advisors;
    private final Job.Work<T> work;
    private Job<T> job;

    AdvisorJob(Platform platform, AdvisorSource<?, ?> advisors,
            Job.Work<T> work) {
        this.platform = platform;
        this.advisors = advisors;
        this.work = work;
        advisors.solve();
        startIfReady();
    }

    private void startIfReady() {
        if (job == null && advisors.isReady()) {
            job = Job.start(platform.background(), work);
        }
    }

    /** Moves the work on, and tells whether it has ended. */
    boolean tick() {
        startIfReady();
        return job != null && job.isDone();
    }

    boolean awaitsSolve() {
        return job == null;
    }

    /**
     * The result of work that has ended; if it failed, a refusal, since the
     * game can go on without advice.
     */
    T result() {
        if (job.failure() != null) {
            throw new IllegalArgumentException("No advice can be given: "
                    + platform.computers().describe(job.failure()));
        }
        return job.result();
    }
}
