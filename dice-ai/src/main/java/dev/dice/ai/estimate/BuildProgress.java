package dev.dice.ai.estimate;

/** Hears how the building of an advisor is going. */
public interface BuildProgress {
    /** Takes the share done, which rises from 0 to 100. */
    void report(int percent);
}
