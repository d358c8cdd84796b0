package dev.dice.ai.jvm;

import dev.dice.core.text.Text;

/** Counts, checks and makes threads. */
public final class Threads {
    private static final int MAX_THREADS = 256;

    private Threads() {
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
}
