package dev.dice.core;

/**
 * A state whose dice may be loaded, so that it must roll them itself. Only this
 * library implements it.
 */
public interface LoadedDiceState {
    /** Tells whether any seat's dice are loaded. */
    boolean hasLoadedDice();

    /**
     * Rolls the dice in hand, by their weights.
     *
     * @throws IllegalMoveException if no roll is due
     */
    Dice draw(Chance chance);

    /**
     * Reads faces against the dice in hand, and so marks the jokers among them.
     *
     * @throws IllegalMoveException if that roll is not due, or a die lacks its
     * face
     */
    Dice markJokers(Dice faces);
}
