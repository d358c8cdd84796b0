package dev.dice.app.houserules;

import dev.dice.app.players.Seating;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.app.rulefile.RuleFileWriter;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;

/**
 * A rule set of either game, and what a person calls it.
 *
 * @param name checked as a player's name is, and only ever text
 * @param rules the game and its settings
 */
public record NamedRules(String name, Rules<?, ?> rules) {
    /** The name of rules that have been given none. */
    public static final String DEFAULT_NAME = "House rules";

    private static final String EXTENSION = ".toml";

    /**
     * Drops the spaces around the name.
     *
     * @throws IllegalArgumentException if the name is refused
     */
    public NamedRules {
        name = Seating.checkedName(name);
    }

    /**
     * Reads a rule file, and names the rules after it if its name will do.
     *
     * @throws IllegalArgumentException as {@link RuleFileReader#read} does
     */
    public static NamedRules fromFile(String file, String text) {
        Rules<?, ?> rules = RuleFileReader.read(file, text);
        int dot = file.lastIndexOf('.');
        try {
            return new NamedRules(dot < 0 ? file : file.substring(0, dot),
                    rules);
        } catch (IllegalArgumentException e) {
            return new NamedRules(DEFAULT_NAME, rules);
        }
    }

    /** Returns a name for their rule file. */
    public String fileName() {
        return name + EXTENSION;
    }

    /** Returns the text of their rule file. */
    public String fileText() {
        return Text.join("\n", RuleFileWriter.lines(rules)) + "\n";
    }
}
