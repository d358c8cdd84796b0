package dev.dice.app.desk;

import dev.dice.core.Rules;
import java.util.List;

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

    /**
     * Follows another game. Numbers are as typed, and an empty score is 0.
     *
     * @param rules the game and its house rules
     * @param target the winning score, which replaces that of the rules
     * @param scores one for each player, the user's first
     * @param seat who plays next
     */
    record Start(Rules<?, ?> rules, String target, List<String> scores,
            int seat) implements DeskAction {
    }

    /**
     * Puts the game right. Numbers are as typed, and an empty one is 0.
     *
     * @param scores one for each player
     * @param seat who plays next
     * @param turnPoints Greed's points at stake
     * @param dice Greed's dice in play
     */
    record Correct(List<String> scores, int seat, String turnPoints, int dice)
            implements DeskAction {
    }
}
