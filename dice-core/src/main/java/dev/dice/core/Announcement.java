package dev.dice.core;

/**
 * One thing that the table should hear.
 *
 * @param kind what happened, for choosing a colour or a sound
 * @param text a sentence in plain English
 */
public record Announcement(Kind kind, String text) {
    /** The things that happen in a game. Later releases may add more. */
    public enum Kind {
        /** Dice were rolled. */
        ROLL,

        /** Dice were kept, or a number was picked. */
        MOVE,

        /** Every die was kept, so all are rolled again. */
        HOT_DICE,

        /** A turn was banked, or a round was settled. */
        SCORE,

        /** A roll had no legal keep. */
        BUST,

        /** A third bust in a row cost points. */
        PENALTY,

        /** The target was reached, and the others get one more turn. */
        FINAL_ROUND,

        /** The game is over. */
        WIN,

        /** One of a game's fixed rounds begins. */
        NEW_ROUND
    }

    @Override
    public String toString() {
        return text;
    }
}
