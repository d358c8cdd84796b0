package dev.dice.app.desk;

import dev.dice.app.action.Command;
import dev.dice.core.Rules;

/** Something that a person told the {@link AdviceDesk}. */
public interface DeskAction {

    /** The actions that need no more said. */
    enum Key implements DeskAction {
        /** Takes back the last face or digit, even one that ended a roll. */
        ERASE,
        /**
         * Enters the number typed or, if there is none, makes the best
         * move.
         */
        GO_ON,
        /** Ends the turn with a bust, whose faces do not matter. */
        BUST,
        /** Takes back the roll being entered, or else the last step. */
        UNDO,
        /** Turns the current player's entries from faces to totals, or back. */
        SWITCH
    }

    /** A die's face, or a digit of a number. */
    record Digit(int digit) implements DeskAction {
    }

    /** Says which of the listed moves was made, counting from 0. */
    record Made(int move) implements DeskAction {
    }

    /** Enters the total that was typed, with the dice that its bank left. */
    record Left(int dice) implements DeskAction {
    }

    /**
     * Follows another game.
     *
     * @param rules the game and its house rules
     * @param target the winning score as typed, which replaces that of the
     * rules
     * @param standing the players, and how far they have come
     */
    record Start(Rules<?, ?> rules, String target, TypedScores standing)
            implements DeskAction {
    }

    /** Starts or stops a slow solve, by the command that is on offer. */
    record Solving(Command command) implements DeskAction {
    }

    /** Puts the game right. */
    record Correct(TypedScores standing, TurnSoFar turn) implements DeskAction {
    }

    /** A joker, as the next face of a roll. */
    record Joker() implements DeskAction {
    }
}
