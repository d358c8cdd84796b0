package dev.dice.app.houserules;

import dev.dice.app.view.SetupRow;
import dev.dice.core.Dice;
import java.util.List;

/**
 * One rule in the {@link RuleEditor}, as plain values.
 *
 * @param key what {@link RuleEditor#enter} calls it
 * @param place where it stands on the page
 * @param label its name in a player's words
 * @param help a line on what it does, or on why it plays no part
 * @param idle whether it plays no part under the other rules
 * @param input its controls, and what they hold
 * @param problem why that is refused, or empty
 */
public record EditorRow(String key, Place place, String label, String help,
        boolean idle, Input input, String problem) {
    /** How a rule is entered, and so which values its row has. */
    public enum Kind {
        /** A number. */
        NUMBER,

        /** A number, or nothing to turn the rule off. */
        NUMBER_OR_OFF,

        /** One of the choices. */
        CHOICE,

        /** The first choice for off, or the second for on. */
        SWITCH,

        /**
         * The start and the end of each range, and of an empty one to fill
         * in.
         */
        RANGES,
        /** A line of text, which may be empty. */
        TEXT,

        /** A choice of how some dice score, and a number if that takes one. */
        COMBINATION
    }

    /**
     * Where a row stands.
     *
     * @param group its heading
     * @param folded whether it is out of sight until more is asked for
     * @param removable whether {@link RuleEditor#remove} takes it off the
     * page
     */
    public record Place(String group, boolean folded, boolean removable) {
    }

    /**
     * A row's controls.
     *
     * @param kind which they are
     * @param choices what may be picked
     * @param values just what was entered, or else what the rules say
     * @param dice an example of a combination; none for the other kinds
     */
    public record Input(Kind kind, List<SetupRow.Choice> choices,
            List<String> values, Dice dice) {
    }
}
