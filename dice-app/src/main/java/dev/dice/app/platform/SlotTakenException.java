package dev.dice.app.platform;

/**
 * Something else has changed a saved game since this program last wrote it, so
 * it must not be written again.
 */
public final class SlotTakenException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Takes a sentence that says what changed it. */
    public SlotTakenException(String reason) {
        super(reason);
    }
}
