package dev.dice.midlet.platform;

import dev.dice.app.platform.Clock;

/**
 * A thread that rings at the time last set. Unlike a {@code Timer}, it
 * allocates nothing, so a full heap cannot stop it.
 */
public final class Alarm implements Runnable {
    private final Runnable ring;
    private long time = Clock.NEVER;
    private boolean stopped;

    /** Takes what to do each time, which must throw nothing. */
    public Alarm(Runnable ring) {
        this.ring = ring;
    }

    /** Sets the time, by the system's clock, in place of any earlier one. */
    public synchronized void set(long millis) {
        time = millis;
        notifyAll();
    }

    /** Ends the thread. */
    public synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    @Override
    public void run() {
        try {
            while (awaitTime()) {
                ring.run();
            }
        } catch (InterruptedException e) {
            stop();
        }
    }

    private synchronized boolean awaitTime() throws InterruptedException {
        for (long now = System.currentTimeMillis(); !stopped && now < time;
                now = System.currentTimeMillis()) {
            wait(time == Clock.NEVER ? 0 : time - now);
        }
        time = Clock.NEVER;
        return !stopped;
    }
}
