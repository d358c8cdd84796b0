package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.app.text.PlainText;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a rule file where a TOML library would be too large. Such a file is
 * flat, so this knows only {@code key = value} lines, quotes and comments.
 */
public final class RuleFileReader {
    /** The size of the largest rule file. */
    public static final int MAX_BYTES = 64 * 1024;

    /** That limit in words. */
    public static final String LIMIT = "A rule file has at most 64 KB";

    /** Ends the refusal of a line that is no setting. */
    public static final String HOW_TO_WRITE =
            "Write one setting a line, as in: minimum-bank = 300";

    /** Starts the refusal of TOML that is not flat. */
    public static final String NOT_FLAT =
            "A rule file has no sections or dotted keys; remove ";

    private RuleFileReader() {
    }

    /**
     * Returns the rules in a file, of the game that its keys belong to.
     *
     * @param file its name, for the messages
     * @param text its text, which {@link PlainText} has checked
     * @throws IllegalArgumentException naming the cause, and the line if there
     * is one
     */
    public static Rules<?, ?> read(String file, String text) {
        if (Text.firstWord(text).equals("dice-record")) {
            throw new IllegalArgumentException(Text.printable(file)
                    + " is a saved game, not a rule file. Open it under "
                    + "History.");
        }
        List<RuleEntry> entries = entries(file, text);
        if (entries.isEmpty()) {
            throw new IllegalArgumentException(
                    Text.printable(file) + " holds no setting.");
        }
        Game game = RuleEntries.game(entries);
        return Games.usualRules(game)
                .with(RuleEntries.settings(game, entries));
    }

    /** Tells whether a text is a rule file that can be read. */
    public static boolean accepts(String text) {
        try {
            read("", text);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static List<RuleEntry> entries(String file, String text) {
        List<RuleEntry> entries = new ArrayList<>();
        List<String> lines =
                PlainText.lines(straightQuotes(Text.plainSpaces(text)));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).trim();
            if (!line.isEmpty() && !line.startsWith("#")) {
                entries.add(entry(line, RuleEntry.place(file, i + 1)));
            }
        }
        return entries;
    }

    /** Undoes a word processor's curly quotes. */
    public static String straightQuotes(String text) {
        return text.replace('\u201c', '"').replace('\u201d', '"')
                .replace('\u201e', '"').replace('\u2018', '\'')
                .replace('\u2019', '\'');
    }

    private static RuleEntry entry(String line, String place) {
        if (line.startsWith("[")) {
            throw new IllegalArgumentException(
                    place + ": " + NOT_FLAT + Text.quote(line) + ".");
        }
        int sign = line.indexOf('=');
        String key = sign < 0 ? "" : word(line.substring(0, sign));
        String value = word(line.substring(sign + 1));
        if (key.isEmpty() || value.isEmpty()) {
            throw new IllegalArgumentException(place + ": Cannot read "
                    + Text.quote(line) + ". " + HOW_TO_WRITE);
        }
        return new RuleEntry(key.replace('\t', ' '), value, place);
    }

    /**
     * A key or a value without its quotes and comment; empty if it is
     * malformed.
     */
    private static String word(String written) {
        String text = written.trim();
        if (!text.startsWith("\"") && !text.startsWith("'")) {
            return uncommented(text);
        }
        int close = text.indexOf(text.charAt(0), 1);
        return close > 0 && uncommented(text.substring(close + 1)).isEmpty()
                ? text.substring(1, close) : "";
    }

    private static String uncommented(String text) {
        int comment = text.indexOf('#');
        return (comment < 0 ? text : text.substring(0, comment)).trim();
    }
}
