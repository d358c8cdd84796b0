package dev.dice.app.view;

/**
 * A player at the table.
 *
 * @param name their name, whole
 * @param score their banked points
 * @param person false for a computer
 * @param current whether it is their turn or, at the end, their win
 * @param resigned whether they have left the game
 */
public record SeatView(String name, int score, boolean person,
        boolean current, boolean resigned) {
    /** Makes one who is still in the game. */
    public SeatView(String name, int score, boolean person, boolean current) {
        this(name, score, person, current, false);
    }
}
