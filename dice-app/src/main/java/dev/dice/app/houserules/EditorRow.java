package dev.dice.app.houserules;

import java.util.List;

/**
 * One setting in the {@link RuleEditor}, as plain values.
 *
 * @param key what {@link RuleEditor#enter} calls it
 * @param group the heading that it stands under
 * @param label its name in a player's words
 * @param meaning a line on what it does
 * @param kind how it is entered
 * @param choices what may be picked; empty unless it is a choice
 * @param value just what was entered, or else the setting's value; empty for a
 * rule that is off
 * @param problem why that is refused, or empty
 */
public record EditorRow(String key, String group, String label, String meaning,
        Kind kind, List<Choice> choices, String value, String problem) {
    /** How a setting is entered. */
    public enum Kind {
        /** By typing a number. */
        NUMBER,

        /** By typing a number, or nothing to turn the rule off. */
        NUMBER_OR_OFF,

        /** By picking one of the choices. */
        CHOICE
    }

    /**
     * Something to pick.
     *
     * @param value what to enter for it
     * @param words what it is called
     */
    public record Choice(String value, String words) {
    }
}
