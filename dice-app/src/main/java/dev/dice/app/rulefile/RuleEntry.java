package dev.dice.app.rulefile;

import dev.dice.core.text.Text;

/**
 * A key and its value, as a person wrote them in a rule file.
 *
 * @param key a setting's key, or {@code preset}
 * @param value the value, without quotes
 * @param place where it stands, for messages: "ours.toml, line 3"
 */
public record RuleEntry(String key, String value, String place) {
    /** Names a line of a file. */
    public static String place(String file, int line) {
        return Text.printable(file) + ", line " + line;
    }
}
