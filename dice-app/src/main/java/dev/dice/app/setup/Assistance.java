package dev.dice.app.setup;

/**
 * How a game is made easier to follow.
 *
 * @param tutor whether the tutor checks each person's move
 * @param pace the usual pause between a computer's steps, in milliseconds
 */
public record Assistance(boolean tutor, int pace) {
    /** The pause unless another is chosen. */
    public static final int USUAL_PACE = 900;

    /** The longest pause. */
    public static final int MAX_PACE = 10_000;
}
