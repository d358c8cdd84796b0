package dev.dice.app.table;

import dev.dice.app.platform.Clock;

/**
 * Spaces out a computer's turn so that it can be followed, yet ends within ten
 * seconds however long it is. Thinking runs during a pause, and so comes out of
 * it.
 */
final class Pacer {
    /** Leaves room for the last thought, and for drawing. */
    private static final int TURN_MILLIS = 8000;

    /** No pause takes more than one in so many parts of the time left. */
    private static final int PARTS = 5;

    private final Clock clock;
    private int usual;
    private long turnStart;
    private long due;
    private boolean skipping;

    Pacer(Clock clock) {
        this.clock = clock;
    }

    void usePace(int millis) {
        usual = millis;
    }

    /**
     * Starts the pause after a step. A finished turn stays up twice as long,
     * to be read.
     */
    void stepped(boolean newTurn, boolean showsFinishedTurn) {
        long now = clock.millis();
        turnStart = newTurn ? now : turnStart;
        due = now + Math.max(0, Math.min(showsFinishedTurn ? 2L * usual : usual,
                (TURN_MILLIS - (now - turnStart)) / PARTS));
    }

    /** Drops the pauses, or brings them back. */
    void skip(boolean skip) {
        skipping = skip;
    }

    /** When the pause is over. */
    long due() {
        return skipping ? Math.min(due, clock.millis()) : due;
    }
}
