package dev.dice.app.action;

import dev.dice.core.Rules;

/**
 * Something that a person did, in the game's terms and not the keyboard's. A
 * {@link Command} is an action with no more to say.
 */
public interface Action {
    /** Keeps the die at a position, or takes it back. */
    record ToggleDie(int position) implements Action {
    }

    /**
     * Keeps one more die that shows a face. The first after a roll starts a
     * new keep, and one too many takes them all back.
     */
    record KeepFace(int face) implements Action {
    }

    /** Enters a move, a number or the faces of real dice, as typed. */
    record Enter(String text) implements Action {
    }

    /**
     * Turns a row of the set-up to its next choice (1) or its previous one
     * (-1).
     */
    record ChangeRow(int row, int direction) implements Action {
    }

    /** Gives a row of the set-up one of its choices, or a typed value. */
    record FillRow(int row, String text) implements Action {
    }

    /** Sets up rules that the front end has read, as from a rule file. */
    record UseRules(Rules<?, ?> rules) implements Action {
    }
}
