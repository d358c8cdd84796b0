package dev.dice.app.platform;

import dev.dice.core.record.GameRecord;

/**
 * The place where one game is saved. Its methods give any failure as an
 * {@link IllegalArgumentException}, in words fit for a player, and never
 * overwrite what something else has written: they throw a
 * {@link SlotTakenException}.
 */
public interface SaveSlot {
    /** Claims the slot until it is closed, and reads its game. */
    GameRecord<?, ?> open();

    /** Replaces what it holds with a record's text. */
    void write(String record);

    /**
     * Adds lines before the record's end, and returns true; or does nothing
     * and returns false, to be given the whole text instead.
     */
    boolean append(String lines);

    /**
     * Gives up the claim. A game that is done with is no longer listed as
     * unfinished.
     */
    void close(boolean doneWith);
}
