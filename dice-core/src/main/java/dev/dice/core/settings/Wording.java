package dev.dice.core.settings;

import java.util.List;

/**
 * How an editor puts a setting to a player.
 *
 * @param topic the group that it stands in
 * @param label its name, such as "Three pairs"
 * @param choices the words for each choice, in order; empty if their own names
 * serve
 * @param help a line on it for someone who sees the choices, and so types no
 * notation
 * @param common whether so many tables change it that it is never folded away
 * @param pattern the key of the scoring pattern for the same dice, or empty
 */
public record Wording(Topic topic, String label, List<String> choices,
        String help, boolean common, String pattern) {
}
