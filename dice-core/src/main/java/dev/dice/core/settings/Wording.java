package dev.dice.core.settings;

import java.util.List;

/**
 * How an editor puts a setting to a player.
 *
 * @param topic the group that it stands in
 * @param label its name, such as "Three pairs"
 * @param choices the words for each choice, in order; empty if their own names
 * serve
 */
public record Wording(Topic topic, String label, List<String> choices) {
}
