package dev.dice.cli.play;

import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The commands of play by lines that are not moves. */
enum Word {
    HINT("Show the best moves"),
    UNDO("Take back the last entry (with --manual-dice)"),
    SCORES("Show the scores"),
    RULES("Explain the rules in force"),
    HELP("Show this list"),
    QUIT("Leave; the game is saved");

    /** The letters are the full screen's keys. */
    private static final Map<String, String> SHORT_FORMS = Map.of("k", "keep",
            "r", "roll", "b", "bank", "h", "hint", "u", "undo", "?", "help",
            "q", "quit", "exit", "quit", "score", "scores");
    private static final Pattern FIRST_WORD =
            Pattern.compile("^[\\p{Alpha}?]+");

    private final String meaning;

    Word(String meaning) {
        this.meaning = meaning;
    }

    /** Spells out a line's first word, if it is a short form. */
    static String spellOut(String line) {
        return FIRST_WORD.matcher(line).replaceFirst(word -> SHORT_FORMS
                .getOrDefault(Text.key(word.group()), word.group()));
    }

    static Optional<Word> of(String line) {
        String typed = Text.key(spellOut(line));
        return Arrays.stream(values())
                .filter(word -> word.toString().equals(typed)).findAny();
    }

    String meaning() {
        return meaning;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
