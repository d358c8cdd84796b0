package dev.dice.midlet.platform;

import dev.dice.app.platform.Background;
import dev.dice.app.platform.SolveRequest;
import java.util.Vector;

/**
 * The thread for slow work. It does one piece at a time, since the heap has no
 * room to build two games' tables at once.
 */
@SuppressWarnings("JdkObsolete") // CLDC's only queue is a Vector
public final class Worker implements Background, Runnable {
    private final Vector<Runnable> queue = new Vector<>();
    private final Runnable afterEach;
    private boolean stopped;

    /** Takes what to do after each piece, which must throw nothing. */
    public Worker(Runnable afterEach) {
        this.afterEach = afterEach;
    }

    @Override
    public synchronized void run(Runnable work) {
        queue.addElement(work);
        notifyAll();
    }

    @Override
    public void run() {
        try {
            while (awaitWork()) {
                queue.firstElement().run();
                queue.removeElementAt(0);
                afterEach.run();
            }
        } catch (InterruptedException e) {
            stop();
        }
    }

    private synchronized boolean awaitWork() throws InterruptedException {
        while (!stopped && queue.isEmpty()) {
            wait();
        }
        return !stopped;
    }

    /** Ends the thread, after the piece that it is on. */
    public synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    @Override
    public void solve(SolveRequest request) {
        throw new IllegalStateException("A phone solves no game.");
    }

    @Override
    public void cancelSolve() {
        // None can have started.
    }
}
