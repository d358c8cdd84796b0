package dev.dice.app.platform;

/** The time, for pacing. */
public interface Clock {
    /** A time that never comes. */
    long NEVER = Long.MAX_VALUE;

    /** Returns the milliseconds since any fixed moment. */
    long millis();
}
