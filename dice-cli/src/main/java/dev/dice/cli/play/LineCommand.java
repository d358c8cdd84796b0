package dev.dice.cli.play;

import dev.dice.app.action.Command;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands of play by lines that are not moves. */
enum LineCommand {
    HINT(Command.HINT, "Show the best moves"),
    UNDO(Command.UNDO, "Take back the last entry (with --manual-dice)"),
    SCORES(null, "Show the scores"), RULES(null, "Explain the rules in force"),
    RESIGN(Command.RESIGN, "Give the game up; any others play on"),
    HELP(null, "Show this list"), QUIT(null, "Leave; the game is saved"),
    YES(Command.YES, ""), NO(Command.NO, "");

    /** The letters are the full screen's keys. */
    private static final Map<String, String> SHORT_FORMS =
            Map.ofEntries(Map.entry("k", "keep"), Map.entry("r", "roll"),
                    Map.entry("b", "bank"), Map.entry("t", "take"),
                    Map.entry("f", "fresh"), Map.entry("h", "hint"),
                    Map.entry("u", "undo"), Map.entry("?", "help"),
                    Map.entry("q", "quit"), Map.entry("exit", "quit"),
                    Map.entry("score", "scores"), Map.entry("y", "yes"),
                    Map.entry("n", "no"));
    private static final Pattern FIRST_WORD =
            Pattern.compile("^[\\p{Alpha}?]+");

    private final Command command;
    private final String meaning;

    LineCommand(Command command, String meaning) {
        this.command = command;
        this.meaning = meaning;
    }

    /** Spells out a line's first word, if it is a short form. */
    static String spellOut(String line) {
        Matcher first = FIRST_WORD.matcher(Text.plainSpaces(line).strip());
        return first.replaceFirst(word -> SHORT_FORMS.getOrDefault(
                Text.key(word.group()), word.group()));
    }

    static Optional<LineCommand> of(String line) {
        String typed = Text.key(spellOut(line));
        return Arrays.stream(values())
                .filter(word -> word.toString().equals(typed)).findAny();
    }

    /** All but the answers to a question. */
    static List<LineCommand> listed() {
        return Arrays.stream(values()).filter(word -> !word.meaning.isEmpty())
                .toList();
    }

    /** Null for a word that only prints, or quits. */
    Command command() {
        return command;
    }

    String meaning() {
        return meaning;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
