package dev.dice.app.view;

import java.util.List;

/**
 * One line of the set-up.
 *
 * @param field what it chooses
 * @param opponent whose it is, from 0; otherwise 0
 * @param label its caption
 * @param value the current choice
 * @param help a line that explains that choice
 * @param choices what the row can be given, for a front end that lists them;
 * none if it is typed
 */
public record SetupRow(Field field, int opponent, String label, String value,
        String help, List<Choice> choices) {
    /** A value that a row takes, and a caption for it. */
    public record Choice(String value, String caption) {
    }

    /** What a row chooses. */
    public enum Field {
        /** Which game. */
        GAME,
        /** Greed's preset, or the rules of a file. */
        RULES,
        /** A rule file's path, which the front end reads itself. */
        RULE_FILE,
        /** The winning score, turned or typed. */
        TARGET,
        /** The first person's name, typed. */
        NAME,
        /** How many opponents. */
        OPPONENTS,
        /** One opponent's strength, or that they are a person. */
        OPPONENT,
        /** That person's name, typed. */
        OPPONENT_NAME,

        /** Who starts. */
        FIRST,

        /** Whether the tutor checks each move. */
        TUTOR,
        /** The pause between a computer's steps. */
        PACE,
        /** Whether the dice are the program's or real ones. */
        DICE;

        /** Tells whether the value is typed, and cannot be turned. */
        public boolean isText() {
            return this == RULE_FILE || this == NAME || this == OPPONENT_NAME;
        }
    }
}
