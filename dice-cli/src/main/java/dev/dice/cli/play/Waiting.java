package dev.dice.cli.play;

/** How a front end passes the time while a solve runs. */
public interface Waiting extends AutoCloseable {
    /**
     * Shows the share done; returns false if the player would rather not wait.
     */
    boolean show(double share);

    @Override
    void close();
}
