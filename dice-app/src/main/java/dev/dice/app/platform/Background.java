package dev.dice.app.platform;

/**
 * Where slow work leaves the controller. No method may block, or call the
 * controller before it returns.
 */
public interface Background {
    /**
     * Runs work on any thread, and then has the controller tick. The work
     * throws nothing.
     */
    void run(Runnable work);

    /**
     * Starts a solve in place of any earlier one, and hands each
     * {@link SolveResult} to the controller.
     */
    void solve(SolveRequest request);

    /** Stops the solve, if one is running. */
    void cancelSolve();
}
